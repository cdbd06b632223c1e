import { appendFileSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '@/lib/server/paths';
import { findProgram, freePort, isListening, Program, scratchFolder } from './programs';

const shipped = (name: string) => join(PACKAGE_ROOT, 'deploy', name);

/** A folder with a self-signed certificate, under the names that each proxy wants. */
export async function makeCertificate(host: string): Promise<string> {
  const cwd = scratchFolder();
  const request = `req -x509 -nodes -days 1 -newkey ec -pkeyopt ec_paramgen_curve:P-256
    -subj /CN=${host} -addext subjectAltName=DNS:${host} -keyout privkey.pem -out fullchain.pem`;
  await new Program(findProgram('openssl'), request.split(/\s+/), { cwd }).succeeded();
  const parts = ['fullchain.pem', 'privkey.pem'].map((name) => readFileSync(join(cwd, name)));
  writeFileSync(join(cwd, 'both.pem'), parts.join(''));
  return cwd;
}

/** HAProxy on the shipped file as it is: the addresses come from the environment. */
export async function startHaproxy(nodes: string[], certificate?: string) {
  const port = await freePort();
  const config = join(scratchFolder(), 'haproxy.cfg');
  copyFileSync(shipped('haproxy.cfg'), config);
  const env = {
    ...process.env,
    CILLZ_BIND: `127.0.0.1:${port}`,
    ...Object.fromEntries(nodes.map((address, at) => [`CILLZ_NODE${at + 1}`, address])),
    ...(certificate && { CILLZ_CERT: join(certificate, 'both.pem') }),
  };
  const program = new Program(findProgram('haproxy'), ['-W', '-f', config], { env }, 'SIGTERM');
  const loads = () => program.output.split('Loading success').length - 1;
  await program.until(() => loads() === 1);

  return {
    port,
    program,
    /** Goes by the last thing that HAProxy logged about the node. */
    isUp(id: number): boolean {
      const changes = program.output.match(new RegExp(`nodes/node${id} is (UP|DOWN)`, 'g'));
      return !changes?.at(-1)?.endsWith('DOWN');
    },
    /** As the file says to: one more line, and a reload. */
    async addNode(id: number, address: string): Promise<void> {
      const before = loads();
      appendFileSync(config, `    server node${id} ${address} id ${id}\n`);
      program.signal('SIGUSR2');
      await program.until(() => loads() > before);
    },
  };
}

/** nginx on the shipped file, with what an operator fills in and any further `edits`. */
export async function startNginx(node: string, certificate: string, edits = {}) {
  const [port, plainPort] = [await freePort(), await freePort()];
  const folder = scratchFolder();
  let site = readFileSync(shipped('nginx.conf'), 'utf8');
  for (const [before, after] of Object.entries({
    '127.0.0.1:3000': node,
    'listen 80': `listen 127.0.0.1:${plainPort}`,
    'listen 443': `listen 127.0.0.1:${port}`,
    '/etc/ssl/cillz': certificate,
    ...edits,
  })) {
    if (!site.includes(before)) throw new Error(`deploy/nginx.conf has no "${before}".`);
    site = site.replaceAll(before, after);
  }
  const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; ${spools.map((name) => `${name}_temp_path ${name};`).join('')} ${site} }`,
  );
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  const program = new Program(findProgram('nginx'), args);
  await program.until(() => isListening(port));
  return { port, plainPort };
}
