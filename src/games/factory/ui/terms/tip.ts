/** The one tooltip. It hangs from the page's body, where no panel can clip it. */
import { render, h } from 'preact';
import type { Term } from './glossary';

/** Pixels from the term, and from the window's edges. */
const GAP = 6;

let host: HTMLElement | undefined;
let shown: { anchor: HTMLElement; listening: AbortController } | undefined;

function place(anchor: HTMLElement, tip: HTMLElement): void {
  const { top, bottom, left } = anchor.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const within = (start: number, size: number, room: number): string =>
    `${Math.round(Math.max(GAP, Math.min(start, room - size - GAP)))}px`;
  const above = top - GAP - tip.offsetHeight;
  tip.style.left = within(left, tip.offsetWidth, clientWidth);
  tip.style.top = within(above >= GAP ? above : bottom + GAP, tip.offsetHeight, clientHeight);
}

/** Given an anchor, hides only that anchor's tip. */
export function hideTip(anchor?: HTMLElement): void {
  if (!host || !shown || (anchor && anchor !== shown.anchor)) return;
  shown.listening.abort();
  shown = undefined;
  render(null, host);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== 'Escape') return;
  // Marks the press as used, so that it neither closes a dialog nor opens the menu.
  event.preventDefault();
  hideTip();
}

/** With the gap around it, so that the pointer can cross from a term to its tip. */
function isOver(element: Element, { clientX: x, clientY: y }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x <= right && y >= top - GAP && y <= bottom + GAP;
}

/** A tip that was `pointed` at stays for as long as the pointer is on it or its term. */
export function showTip(anchor: HTMLElement, { name, meaning }: Term, pointed: boolean = false): void {
  hideTip();
  host ??= document.body.appendChild(document.createElement('div'));
  const words = h('p', { class: 'term-tip', role: 'tooltip' }, h('b', null, name), meaning);
  render(h('aside', { 'aria-label': 'Meaning' }, words), host);
  const tip = host.querySelector('p')!;
  place(anchor, tip);
  shown = { anchor, listening: new AbortController() };
  const options = { capture: true, signal: shown.listening.signal };
  addEventListener('keydown', onKeyDown, options);
  addEventListener('pointerdown', ({ target }) => target !== anchor && hideTip(), options);
  if (pointed) addEventListener('pointermove', (at) => isOver(anchor, at) || isOver(tip, at) || hideTip(), options);
  addEventListener('scroll', () => (document.activeElement === anchor ? place(anchor, tip) : hideTip()), options);
}
