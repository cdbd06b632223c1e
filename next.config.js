/** @type {import('next').NextConfig} */
module.exports = {
  agentRules: false,
  devIndicators: false,
  poweredByHeader: false,
  // Puts link previews in <head> for every chat app, not only for the crawlers that Next knows.
  htmlLimitedBots: /.*/,
  // `npm run typecheck` does this, so that a build need not.
  typescript: { ignoreBuildErrors: true },
  turbopack: {
    // An installed package sits under somebody else's lock file, which Next would take as the root.
    root: __dirname,
    // Messages are compiled by the build, so pages only have to fill them in.
    rules: { './messages/*.json': { loaders: ['./scripts/compile-messages.mjs'], as: '*.js' } },
    resolveAlias: { 'use-intl/format-message': 'use-intl/format-message/format-only' },
  },
  // The server writes only under its data folder, so Next keeps no caches on disk.
  images: { unoptimized: true },
  experimental: {
    isrFlushToDisk: false,
    // An invite is the first page of most visitors, and on a slow line each further file costs time.
    turbopackChunking: {
      minChunkSize: 60000,
      maxMergeChunkSize: 120000,
      firstPageLoadPriority: 0.9,
      priorityRoutes: [/^\/g\//],
    },
    // By default the styles of every screen are one sheet, which each page would wait for.
    cssChunking: { type: 'graph', requestCost: 4000 },
  },
  // Lets phones on the local network reach `npm run dev`.
  allowedDevOrigins: ['127.0.0.1', '10.*.*.*', '172.*.*.*', '192.168.*.*', '*.local'],
};
