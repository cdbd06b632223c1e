// Preloaded into each server under test, so that all are measured in the same way.
import { isMainThread } from 'node:worker_threads';

// Every thread collects, or one that did so by itself later would hide what rooms had added.
const threads = new BroadcastChannel('collect');
threads.onmessage = () => globalThis.gc();
threads.unref();

if (isMainThread) {
  process.on('message', ({ collect }) => {
    if (collect) {
      threads.postMessage(null);
      globalThis.gc();
    }
    const { user, system } = process.cpuUsage();
    process.send({ cpuMicros: user + system, rssBytes: process.memoryUsage.rss() });
  });
  process.on('disconnect', () => process.exit());
}
