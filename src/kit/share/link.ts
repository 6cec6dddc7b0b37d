/** A level in a link, `#/<game>/shared/<pack>`, which needs no server. */
import { pack, unpack, type PackFault } from '../pack';
import { SHARED, sharedRoute } from './link-route';

/** Characters. Longer addresses are cut off by some mail programs and link fields. */
const SAFE_LENGTH = 2000;
/** Unpacked. A PC holds a whole class's levels at once. */
export const CLASS_LEVEL_BYTES = 256 * 1024;

export interface Link {
  url: string;
  /** It names a place on this PC, or no place, so a click on another PC will not reach the game. */
  local: boolean;
  long: boolean;
}

/**
 * `page` is this page's address, or `undefined` where that opens for nobody else. Its query is left out, since an LMS
 * may have put the user's own session in it.
 */
export function linkAt(route: string, page: string | undefined): Link {
  const site = page === undefined ? undefined : new URL(page);
  // A path on the disk would only tell others the names of the user's folders.
  if (!site || site.protocol === 'file:') return { url: route, local: true, long: route.length > SAFE_LENGTH };
  const url = `${site.protocol}//${site.host}${site.pathname}${route}`;
  const local = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?])$/.test(site.hostname);
  return { url, local, long: url.length > SAFE_LENGTH };
}

export function levelLink(game: string, text: string, page: string | undefined): Link {
  return linkAt(`#${sharedRoute(game, pack(text))}`, page);
}

const ASK_AGAIN = 'Ask for it again, or for the level as a file.';

const FAULTS: Record<PackFault, string> = {
  foreign: 'This is not a link to a level. A level’s link has “/shared/” in it, and then a long run of letters.',
  newer: 'This link was made by a newer version of Shopfloor. Reload the page, or update Shopfloor.',
  'cut-off': `This link has been cut short, as mail and some LMSs do to a long one. ${ASK_AGAIN}`,
  damaged: `This link is damaged: some of its letters have changed. ${ASK_AGAIN}`,
  'too-large': 'This link holds more than a level may, so it was not opened.',
};

/** The level's text, which has yet to be checked. Throws a sentence for the player. */
export function unpackLevel(packed: string, mostBytes: number): string {
  // Text that hardly deflates grows by a third.
  if (packed.length > 2 * mostBytes) throw new Error(FAULTS['too-large']);
  const opened = unpack(packed, mostBytes);
  if (opened.ok) return opened.text;
  throw new Error(FAULTS[opened.fault === 'foreign' && /^z?$/.test(packed) ? 'cut-off' : opened.fault]);
}

/** Undoes what a mail filter does when it wraps a link in one of its own. */
function unwrapped(pasted: string): string {
  return pasted.replaceAll(/%(?:25)*(23|2F|2D|5F|20|0A|0D)/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

/** As `unpackLevel`, for a link from any site or none, with whatever was copied around it. */
export function readLevelLink(pasted: string, game: string, mostBytes: number): string {
  if (pasted.length > 2 * mostBytes) throw new Error(FAULTS['too-large']);
  const text = unwrapped(pasted).replaceAll(/[\s>]+/g, '');
  const route = new RegExp(`#/([a-z]+)/${SHARED}/`).exec(text);
  if (route && route[1] !== game) throw new Error(`This level is for another of Shopfloor’s games, “${route[1]}”.`);
  if (!route && text.includes('#/homework/')) throw new Error('This link is for homework. Open it under Homework.');
  return unpackLevel(route ? text.slice(route.index + route[0].length) : text, mostBytes);
}
