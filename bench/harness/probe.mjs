// Preloaded into each server under test, so that all are measured in the same way.
process.on('message', ({ collect }) => {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  process.send({ cpuMicros: user + system, rssBytes: process.memoryUsage.rss() });
});
process.on('disconnect', () => process.exit());
