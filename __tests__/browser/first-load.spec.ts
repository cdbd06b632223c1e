import { gzipSync } from 'node:zlib';
import { DESKTOP, expect, isFetchedScript, openRoom, PHONE, test } from './support';

const BUDGET_BYTES = 220_000;

const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };

for (const [role, device, options] of [
  ['guest', 'tall phone', TALL_PHONE],
  ['guest', 'desktop', DESKTOP],
  ['host', 'desktop', DESKTOP],
] as const) {
  test(`a Cillz room for a ${role} on a ${device} loads at most 220 kB of JavaScript`, async ({
    newPlayer,
    server,
  }) => {
    const { code, token } = await (
      await fetch(`${server.url}/api/rooms`, { method: 'POST' })
    ).json();
    const page = await newPlayer(options);
    const tokens = JSON.stringify(role === 'host' ? [[code, [token]]] : []);
    await page.addInitScript((saved) => (localStorage['cillz.tokens'] ??= saved), tokens);
    const paths: string[] = [];
    const scripts: Promise<Buffer>[] = [];
    page.on('response', (response) => {
      paths.push(new URL(response.url()).pathname);
      if (isFetchedScript(response.request())) scripts.push(response.body());
    });

    // All that the lobby fetches by itself counts, also what it fetches late.
    await openRoom(page, `/g/${code}`);
    await expect(page.getByRole('gridcell')).toHaveCount(256);
    const qrCode = page.getByRole('img', { name: 'QR code of the link' });
    await expect(role === 'host' ? qrCode : page.getByRole('application')).toBeVisible();
    await page.waitForLoadState('networkidle');

    const bodies = await Promise.all(scripts);
    const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    console.log(
      `First load of a ${role} on a ${device}: ${(bytes / 1000).toFixed(1)} kB of gzipped JavaScript`,
    );
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
    expect(paths.filter((path) => /^\/data\/|vazirmatn/i.test(path))).toEqual([]);
    // The other games' rules, and the other languages.
    expect(/notOnRack|"autoRoll"|Starta|شروع/.exec(bodies.join(''))?.[0]).toBeUndefined();
  });
}
