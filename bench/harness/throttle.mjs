// Usage: node throttle.mjs PID RUN_MS STOP_MS. Lets a process run for only part of the time.
const [pid, runMs, stopMs] = process.argv.slice(2).map(Number);
const parent = process.ppid;
const never = new Int32Array(new SharedArrayBuffer(4));

while (process.ppid === parent) {
  process.kill(pid, 'SIGSTOP');
  Atomics.wait(never, 0, 0, stopMs);
  process.kill(pid, 'SIGCONT');
  Atomics.wait(never, 0, 0, runMs);
}
