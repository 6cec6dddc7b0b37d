/** The player's text size as a multiple of the usual, for what is lettered on a canvas. */
export function textScale(): number {
  return parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
}
