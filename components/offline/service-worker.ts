// Bundled as /sw.js by scripts/offline.mjs. It stores one build's files and its shell pages,
// and leaves sockets, the API and the pages of rooms to the network. It also shows notifications.
import { Serwist, type SerwistPlugin } from 'serwist';
import type { BuildListing } from './build';
import { isDown } from './is-down';
import {
  openNotified,
  renewSubscription,
  showPush,
  type PushScope,
  type SubscriptionChange,
} from './show-push';
import { FILE_CACHE } from '@/store/browser/file-cache';

declare const LISTING: BuildListing;
declare const DATA_FILES: string[];

// TypeScript's types for workers cannot be loaded beside those for pages.
interface WorkerEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface RequestEvent extends WorkerEvent {
  request: Request;
  preloadResponse?: Promise<Response | undefined>;
  respondWith(response: Promise<Response>): void;
}
interface PushEvents {
  push: { data: { json(): unknown } | null };
  notificationclick: { notification: Notification };
  pushsubscriptionchange: SubscriptionChange;
}
declare const self: PushScope & {
  addEventListener<Type extends keyof PushEvents>(
    type: Type,
    listener: (event: WorkerEvent & PushEvents[Type]) => void,
  ): void;
  addEventListener(type: 'install', listener: Serwist['handleInstall']): void;
  addEventListener(type: 'activate', listener: (event: WorkerEvent) => void): void;
  addEventListener(type: 'fetch', listener: (event: RequestEvent) => void): void;
};

/** The pages that work without a server. */
const SHELL = ['/', '/local', '/daily'];
/** The page that is shown in place of any other that cannot be reached. */
const OFFLINE_PAGE = '/offline';
const EXTRAS = ['/manifest.webmanifest', '/icon.png', '/icons/192.png'];
/** How long the shell waits for a network that is there but says nothing. */
const TIMEOUT_MS = 2000;
/** A pressed link waits less, as the whole page has yet to be loaded after this wait. */
const LINK_TIMEOUT_MS = 1500;

const CACHE_PREFIX = 'cillz-build-';
const OWN_CACHE = CACHE_PREFIX + LISTING.build;
/** Earlier builds stay cached for pages that are still in a round on one of them. */
const MAX_EARLIER_BUILDS = 2;

/** Fails an installation that a deploy has overtaken: its pages would name files that it lacks. */
const onlyThisBuild: SerwistPlugin = {
  async cacheWillUpdate({ response }) {
    if (!response.ok) return null;
    if (!response.headers.get('content-type')?.startsWith('text/html')) return response;
    return (await response.clone().text()).includes(LISTING.build) ? response : null;
  },
};

const serwist = new Serwist({
  precacheEntries: [
    ...LISTING.assets.map((url) => ({ url, revision: null })),
    ...[...SHELL, OFFLINE_PAGE, ...EXTRAS].map((url) => ({ url, revision: LISTING.build })),
  ],
  precacheOptions: {
    cacheName: OWN_CACHE,
    plugins: [onlyThisBuild],
    concurrency: 3,
    // Next puts an icon's hash in its query.
    ignoreURLParametersMatching: [/^icon\./],
  },
  skipWaiting: true,
  clientsClaim: true,
  navigationPreload: true,
});

function storedPage(path: string): Promise<Response | undefined> {
  const key = serwist.getPrecacheKeyForUrl(path) ?? path;
  return caches.match(key, { cacheName: OWN_CACHE, ignoreVary: true });
}

/** Until this time the network is known to be silent, and is not waited for again. */
let silentUntil = 0;

function wait(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Next follows a link by fetching the page's data, and loads the page itself if that fails. */
async function followLink(request: Request): Promise<Response> {
  const fetched = await Promise.race([fetch(request), wait(LINK_TIMEOUT_MS)]);
  if (fetched) return fetched;
  silentUntil = Date.now() + TIMEOUT_MS;
  return Response.error();
}

/** The network comes first, so that a page is never older than the server that it talks to. */
async function openPage({ request, preloadResponse }: RequestEvent): Promise<Response> {
  const { pathname } = new URL(request.url);
  const isShell = SHELL.includes(pathname);
  const fetching = (async () => (await preloadResponse) ?? fetch(request))().catch(() => undefined);
  const timeoutMs = Date.now() < silentUntil ? 0 : TIMEOUT_MS;
  const fetched = await (isShell ? Promise.race([fetching, wait(timeoutMs)]) : fetching);
  if (fetched && !isDown(fetched)) return fetched;
  const stored = await storedPage(isShell ? pathname : OFFLINE_PAGE);
  return stored ?? (await fetching) ?? Response.error();
}

/** A hashed file is the same in whichever build's cache it is found. */
async function openAsset(request: Request): Promise<Response> {
  const options = { ignoreSearch: true, ignoreVary: true };
  const response = (await caches.match(request, options)) ?? (await fetch(request));
  // Turbopack passes a worker its chunks in its address, which a stored response's own would replace.
  return request.destination === 'worker' ? new Response(response.body, response) : response;
}

async function tidy(): Promise<void> {
  const builds = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const outdated = builds.filter((name) => name !== OWN_CACHE).slice(0, -MAX_EARLIER_BUILDS);
  await Promise.all(outdated.map((name) => caches.delete(name)));

  const data = await caches.open(FILE_CACHE);
  for (const file of await data.keys()) {
    if (!DATA_FILES.includes(new URL(file.url).pathname)) await data.delete(file);
  }
}

self.addEventListener('install', serwist.handleInstall);
self.addEventListener('activate', (event) => event.waitUntil(tidy()));
self.addEventListener('push', (event) => event.waitUntil(showPush(self, event.data)));
self.addEventListener('notificationclick', (event) =>
  event.waitUntil(openNotified(self, event.notification)),
);
self.addEventListener('pushsubscriptionchange', (event) =>
  event.waitUntil(renewSubscription(self, event)),
);
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== 'GET') return;
  if (request.mode === 'navigate') event.respondWith(openPage(event));
  else if (SHELL.includes(pathname) && request.headers.has('rsc'))
    event.respondWith(followLink(request));
  else if (pathname.startsWith('/_next/static/')) event.respondWith(openAsset(request));
  else if (EXTRAS.includes(pathname)) serwist.handleFetch(event);
});
