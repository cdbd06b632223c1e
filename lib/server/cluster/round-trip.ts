import type { Transport } from '../sockets/types';

/** An answer later than this may have lain unread while this node was frozen. */
const FRESH_MS = 1000;

/** Every Socket.IO client answers a ping. One that does not is closed by the usual heartbeat. */
function ping(transport: Transport): Promise<boolean> {
  if (transport.readyState !== 'open') return Promise.resolve(false);
  return new Promise((resolve) => {
    const settle = (): void => {
      transport.off('heartbeat', settle).off('close', settle);
      resolve(transport.readyState === 'open');
    };
    transport.on('heartbeat', settle).on('close', settle);
    // Engine.IO has no public way to ping ahead of its schedule.
    transport['sendPacket']('ping');
  });
}

/** Whether somebody is at the other end now, as opposed to when their hello was sent. */
export async function makesRoundTrip(transport: Transport): Promise<boolean> {
  const sentAt = performance.now();
  if (!(await ping(transport))) return false;
  // A slow network passes at the second try, and a dead connection does not.
  return performance.now() - sentAt < FRESH_MS || ping(transport);
}
