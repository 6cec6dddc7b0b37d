/** What the build, the page and the service worker agree on. */

export const WORKER_FILE = 'service-worker.js';
export const PAGE_FILE = 'index.html';

/** The `meta` element that holds the version. Only the hosted build has one. */
export const VERSION_META = 'shopfloor-version';

export interface Release {
  /** A hash of the files. */
  version: string;
  files: { url: string; revision: string | null; integrity?: string }[];
}

/** The cache of one version of the copy at `folder`. Each page of that version holds a lock of the same name. */
export function cacheName(folder: string, version: string): string {
  return `shopfloor ${folder} ${version}`;
}

/** The version that a copy of the page names. */
export function versionIn(html: string): string | undefined {
  return new RegExp(`name="${VERSION_META}" content="(\\w+)"`).exec(html)?.[1];
}
