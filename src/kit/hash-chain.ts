/** Chance that no player can choose. Every link and mix is a SHA-256 in hexadecimal, and is hashed as text. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** The link that is revealed before this one. */
export function linkBefore(link: string): string {
  return bytesToHex(sha256(utf8ToBytes(link)));
}

/** `length` links in the order of revealing, the last of which is `last`. */
export function chainTo(last: string, length: number): string[] {
  const links = [last];
  while (links.length < length) links.push(linkBefore(links[links.length - 1]));
  return links.slice(0, length).reverse();
}

export function stirred(mix: string, link: string): string {
  return linkBefore(mix + link);
}
