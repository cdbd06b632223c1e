import { setFlagsFromString } from 'node:v8';
import { MessageChannel, Worker } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import type { Site } from '@/lib/protocol/site';
import type { HeadStart } from './head-start';
import type { Pages } from './pages';
import { PortStream } from './port-stream';
import { relay } from './relay';

function connectTo(worker: Worker): PortStream {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(port2, [port2]);
  return new PortStream(port1);
}

/**
 * V8 compacts a thread's heap once that thread has been idle for some seconds. This thread is idle
 * just when rounds are on, and on one core its compaction would hold up their taps for 0.2 s. Without
 * it, garbage is collected while pages are drawn. V8 reads the flag when it makes a heap.
 */
function withoutIdleCompaction(startWorker: () => Worker): Worker {
  setFlagsFromString('--no-memory-reducer');
  return startWorker().once('online', () => setFlagsFromString('--memory-reducer'));
}

/**
 * Serves pages from `script`, on a thread of its own. Rooms then wait neither for a page to be drawn
 * nor for the collection of its garbage, and are spared the hooks that Next puts on every promise.
 * If that thread dies, rooms play on, and the next request starts another.
 */
export async function pagesOnThread(
  script: string,
  site: Site,
  onError: (error: unknown) => void,
  headStart?: HeadStart,
): Promise<Pages> {
  let running: Promise<Worker> | null = null;

  async function start(): Promise<Worker> {
    const { port1, port2 } = new MessageChannel();
    expose(site, nodeEndpoint(port1));
    const worker = withoutIdleCompaction(
      () => new Worker(script, { workerData: port2, transferList: [port2] }),
    );
    await new Promise((resolve, reject) => {
      worker.once('message', resolve).once('error', reject);
      worker.once('exit', (status) => {
        running = null;
        reject(new Error(`The thread for pages ended with status ${status}.`));
      });
    });
    return worker.on('error', onError);
  }

  await (running = start());
  return {
    async handle(request, response) {
      const worker = await (running ??= start());
      if (response.closed) return;
      await relay(request, response, connectTo(worker), headStart?.(request, response));
    },
    close: async () => void (await (await running)?.terminate()),
  };
}
