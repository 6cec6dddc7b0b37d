/** The game is inside another page. */
export function isFramed(): boolean {
  return window.self !== window.top;
}

/** The frame has been stripped of its origin. A sandbox that leaves it one cannot be told from no sandbox. */
export function isSandboxed(): boolean {
  return isFramed() && window.origin === 'null' && location.protocol !== 'file:';
}

/** This site's address for a hash. The query is left out, since an LMS may have put the user's session in it. */
export function addressOf(hash: string): string {
  return location.href.replace(/[?#].*/s, '') + hash;
}
