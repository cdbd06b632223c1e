/** The hash of the sources that this page was built from. Empty in development. */
export const BUILD = process.env.NEXT_PUBLIC_BUILD ?? '';

/** `/build.json`, which scripts/offline.mjs writes. */
export interface BuildListing {
  build: string;
  /** The addresses of its hashed scripts, styles and fonts. */
  assets: string[];
}

/** The build that the server has now. Null if it cannot be asked. */
export async function servedBuild(): Promise<BuildListing | null> {
  try {
    const response = await fetch('/build.json', { cache: 'no-cache', priority: 'low' });
    return response.ok ? ((await response.json()) as BuildListing) : null;
  } catch {
    return null;
  }
}
