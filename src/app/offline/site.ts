import { VERSION_META } from './release';

/** The address of the site's folder. */
export const FOLDER = location.href.replace(/[^/?#]*([?#].*)?$/s, '');

/** `undefined` in the portable build, a package and the development server. */
export const VERSION = document.querySelector<HTMLMetaElement>(`meta[name=${VERSION_META}]`)?.content;
