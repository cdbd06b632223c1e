// What `sslmode` means to psql: https://www.postgresql.org/docs/current/libpq-ssl.html.
import { codeOf, messageOf } from '../operator-error';

/** To psql a plus sign is itself, and not a space. */
const FILE_PARAMETER = /[?&]ssl(rootcert|cert|key)=[^&]*/g;

/**
 * The driver does this to a whole URL that has a space or a stray `%`, as a password may, which
 * would encode the query twice. Done beforehand, it leaves the driver nothing to do.
 */
function escapeAsDriver(base: string): string {
  const needsIt = / |%[^a-f0-9]|%[a-f0-9][^a-f0-9]/i.test(base);
  return needsIt ? encodeURI(base).replace(/%25(\d\d)/g, '%$1') : base;
}

/** The URL need not be one that `URL` can parse, as its host may be left out. */
function split(url: string): [string, URLSearchParams] {
  const at = url.includes('?') ? url.indexOf('?') : url.length;
  const query = url.slice(at).replace(FILE_PARAMETER, (file) => file.replaceAll('+', '%2B'));
  return [escapeAsDriver(url.slice(0, at)), new URLSearchParams(query)];
}

/** URLs for the driver, to try in order. Left to itself it would verify in every mode. */
export function urlsToTry(url: string, env = process.env): string[] {
  const [base, query] = split(url);
  const usesSystemRoots = query.get('sslrootcert') === 'system';
  if (usesSystemRoots) query.delete('sslrootcert');
  const mode = usesSystemRoots ? 'verify-full' : (query.get('sslmode') ?? env.PGSSLMODE);
  // `no-verify` is the driver's own.
  if (!mode || mode === 'no-verify') return [url];
  const modes = { prefer: ['require', 'disable'], allow: ['disable', 'require'] }[mode] ?? [mode];
  return modes.map((each) => {
    query.set('sslmode', each);
    query.set('uselibpqcompat', 'true');
    return `${base}?${query}`;
  });
}

/** A sentence about what to set, if the error is one of TLS. */
export function tlsAdvice(error: unknown): string {
  const code = String(codeOf(error));
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') {
    return ' Use the host name that the certificate has, or sslmode=verify-ca.';
  }
  if (/SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code)) {
    return " Add sslrootcert=FILE with the provider's authority, or use sslmode=require.";
  }
  const needsTls = /no encryption|SSL off|(SSL|TLS)\b.*required|insecure/i.test(messageOf(error));
  return needsTls ? ' Add sslmode=require to it.' : '';
}
