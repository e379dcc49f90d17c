/** Where the site is, which may be under a path prefix, and the reader's language. */

export interface Site {
  site: URL;
  language: string;
}

export function pageAt({ site, language }: Site, path: string): URL {
  return new URL(`${path}?lang=${language}`, site);
}
