/** A browser passes a scrolling key that a frame has no use for to the page around it. This keeps it in. */
type Way = [axis: 'x' | 'y', sign: 1 | -1];

const WAYS: Partial<Record<string, Way>> = {
  ArrowLeft: ['x', -1],
  ArrowRight: ['x', 1],
  ArrowUp: ['y', -1],
  ArrowDown: ['y', 1],
  PageUp: ['y', -1],
  PageDown: ['y', 1],
  Home: ['y', -1],
  End: ['y', 1],
  ' ': ['y', 1],
};

const USES_SPACE = 'button, summary, input, select, textarea, [contenteditable]';
const USES_ARROWS = 'input:not([type=button], [type=checkbox], [type=file]), select, textarea, [contenteditable]';

function canScroll(box: Element, [axis, sign]: Way): boolean {
  const { overflowX, overflowY } = getComputedStyle(box);
  const [overflow, at, end] =
    axis === 'x'
      ? [overflowX, box.scrollLeft, box.scrollWidth - box.clientWidth]
      : [overflowY, box.scrollTop, box.scrollHeight - box.clientHeight];
  // Zoom leaves fractions of a pixel at either end.
  return /auto|scroll/.test(overflow) && (sign > 0 ? end - at : at) >= 1;
}

export function keepScrollingIn(): void {
  let clicked: Element | null = null;

  function lastWord(event: KeyboardEvent): void {
    const { key, target, shiftKey } = event;
    const way: Way | undefined = key === ' ' && shiftKey ? ['y', -1] : WAYS[key];
    if (!way || event.ctrlKey || event.altKey || event.metaKey || !(target instanceof Element)) return;
    if (target.matches(key === ' ' ? USES_SPACE : USES_ARROWS)) return;
    // With nothing focused, the browser scrolls what was last clicked.
    for (let box = target === document.body ? clicked : target; box; box = box.parentElement) {
      if (canScroll(box, way)) return;
    }
    event.preventDefault();
  }

  function goLast(): void {
    window.removeEventListener('keydown', lastWord);
    window.addEventListener('keydown', lastWord);
  }

  window.addEventListener('pointerdown', ({ target }) => (clicked = target instanceof Element ? target : null), true);
  // A game takes a prevented key for one that has been used, so it must hear first.
  window.addEventListener('keydown', goLast, true);
}
