import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The hosted site. SHOPFLOOR_SITE moves it, so that two builds of one checkout can run side by side. */
export const SITE = resolve(ROOT, process.env.SHOPFLOOR_SITE || 'dist');
export const PORTABLE = `${SITE}-portable`;
export const CLI = resolve(ROOT, 'dist-cli');
export const FIREBASE = resolve(ROOT, 'firebase');
export const RULES = resolve(FIREBASE, 'firestore.rules');
