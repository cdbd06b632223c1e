import { Duplex } from 'node:stream';
import type { MessagePort } from 'node:worker_threads';

type Message = Uint8Array | 'taken' | 'end';

/** A connection between two threads. A write is done once the other side has room for more. */
export class PortStream extends Duplex {
  private finishWrite: (() => void) | null = null;
  private owesAnswer = false;
  private hasHeardEnd = false;

  constructor(private readonly port: MessagePort) {
    super();
    port.on('message', (message: Message) => this.receive(message));
    port.on('close', () => {
      // What came before a proper end is still there to be read.
      if (this.hasHeardEnd && !this.readableEnded) this.once('end', () => this.destroy());
      else this.destroy();
    });
  }

  override _write(chunk: Buffer, _encoding: string, done: () => void): void {
    this.finishWrite = done;
    // A chunk is often a slice of a larger buffer, all of which would be copied along.
    const bytes = new Uint8Array(chunk);
    this.port.postMessage(bytes, [bytes.buffer]);
  }

  override _read(): void {
    if (this.owesAnswer) this.port.postMessage('taken');
    this.owesAnswer = false;
  }

  override _final(done: () => void): void {
    this.port.postMessage('end');
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.port.close();
    done(error);
  }

  private receive(message: Message): void {
    if (message === 'taken') return this.finishWrite?.();
    if (message === 'end') {
      this.hasHeardEnd = true;
      this.push(null);
    } else if (this.push(message)) this.port.postMessage('taken');
    else this.owesAnswer = true;
  }
}
