import { RenderQueue } from '@/lib/server/http/render-queue';

test('the event loop gets a turn between two renders', async () => {
  const queue = new RenderQueue(10);
  const order = [];
  const render = (name) => async () => {
    order.push(name);
    setImmediate(() => order.push('sockets'));
  };
  await Promise.all([queue.run(render('a')), queue.run(render('b')), queue.run(render('c'))]);
  expect(order.slice(0, 5)).toEqual(['a', 'sockets', 'b', 'sockets', 'c']);
});

test('neither a render that hangs nor one that fails holds up the next', async () => {
  const queue = new RenderQueue(3);
  void queue.run(() => new Promise(() => {}));
  const failing = queue.run(() => Promise.reject(new Error('broken')));
  const last = queue.run(async () => {});
  expect(queue.isFull).toBe(true);
  await expect(failing).rejects.toThrow('broken');
  await last;
  expect(queue.isFull).toBe(false);
});
