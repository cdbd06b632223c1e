// Preloaded into each server under test, so that all are measured in the same way.
import { Session } from 'node:inspector';
import { isMainThread } from 'node:worker_threads';

/**
 * Compacts the heap and gives back what is spare, as V8 does in its own time once a thread is idle.
 * A plain collection leaves tens of megabytes to chance, which would hide or swell what rooms add.
 */
function collect() {
  const session = new Session();
  session.connect();
  session.post('HeapProfiler.collectGarbage', () => setImmediate(() => session.disconnect()));
}

const threads = new BroadcastChannel('collect');
threads.onmessage = collect;
threads.unref();

if (isMainThread) {
  process.on('message', (asked) => {
    if (asked.collect) {
      threads.postMessage(null);
      collect();
    }
    const { user, system } = process.cpuUsage();
    process.send({ cpuMicros: user + system, rssBytes: process.memoryUsage.rss() });
  });
  process.on('disconnect', () => process.exit());
}
