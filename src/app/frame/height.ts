/** CSS pixels: the least that the game is laid out for, and the height at which it looks best. */
const LEAST = 600;
const BEST = 720;
/** What the browser's and the course page's own bars take of the screen. */
const BARS = 220;

/** It never shrinks a frame that the teacher has made taller. */
export function heightWanted(frameHeight: number, screenHeight: number): number {
  return Math.max(frameHeight, LEAST, Math.min(BEST, screenHeight - BARS));
}

/** Canvas answers this message. The game fills whatever it is given, so asking again on a resize could only loop. */
export function askForHeight(): void {
  window.parent.postMessage({ subject: 'lti.frameResize', height: heightWanted(innerHeight, screen.availHeight) }, '*');
}
