/** The checks that every screen, dialog and panel must pass. See docs/accessibility.md. */
import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { expect } from './fixtures';

/**
 * Axe finds no fault in the page as it stands, and nothing makes it scroll sideways. Its default rules are those of
 * WCAG 2.1 A and AA, and its own best practice besides.
 */
export async function expectSound(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  // Describing each element that passes is most of axe's work.
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ resultTypes: ['violations'] }).then(({ violations }) => ({ violations }))`,
  );
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()!.width);
}

/** What WCAG 1.4.12 lets a reader ask for. A line may then end in an ellipsis, if the whole of it is a press away. */
const SPACED = `* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }
  p { margin-bottom: 2em !important }`;

export const ENLARGEMENTS = [
  { name: 'zoomed to 200%', width: 640, height: 360, css: '' },
  { name: 'with a 200% font', width: 1280, height: 720, css: 'html { font-size: 200% }' },
  { name: 'at 320 px', width: 320, height: 256, css: '' },
  { name: 'with spaced text', width: 1280, height: 720, css: SPACED },
];

export async function enlarge(page: Page, { width, height, css }: Omit<(typeof ENLARGEMENTS)[number], 'name'>) {
  await page.setViewportSize({ width, height });
  await page.evaluate((text) => {
    const style = document.getElementById('enlarged') ?? document.head.appendChild(document.createElement('style'));
    Object.assign(style, { id: 'enlarged', textContent: text });
  }, css);
}

/** Runs in the page. Text that is cut off, text that needs scrolling both ways, and controls that lie under something. */
function losses(mayAbridge: boolean) {
  const root = [...document.querySelectorAll('[aria-modal=true]')].at(-1) ?? document.body;
  const found = new Set<string>();
  const unseen = '.visually-hidden, .when-focused, svg, select, textarea, [aria-hidden=true], [role=img]';
  const named = (element: Element) => `<${element.localName} ${element.className}> ${element.textContent.slice(0, 40)}`;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const holder = walker.currentNode.parentElement!;
    range.selectNodeContents(walker.currentNode);
    let { left, right, top, bottom } = range.getBoundingClientRect();
    if (right - left < 1 || !walker.currentNode.textContent!.trim() || holder.closest(unseen)) continue;
    // A line's box stands a little proud of its letters.
    const slack = parseFloat(getComputedStyle(holder).fontSize) / 3;
    for (let box: HTMLElement | null = holder; box; box = box.parentElement) {
      const { overflowY, contain, position, textOverflow } = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      if (/auto|scroll/.test(overflowY)) {
        const sideways = left < edge.left - slack || right > edge.right + slack;
        if (sideways && !box.matches('.scroller') && !holder.closest('table'))
          found.add(`Off to the side: ${named(holder)}`);
        if (box.scrollHeight > box.clientHeight + 1 && box.clientHeight < 9 * slack)
          found.add(`No room to read: ${named(box)}`);
        ({ left, right, top, bottom } = edge);
      } else if (overflowY !== 'visible' || /strict|paint/.test(contain) || box === document.body) {
        const cut = Math.max(edge.left - left, right - edge.right, edge.top - top, bottom - edge.bottom) > slack;
        if (cut && !(mayAbridge && textOverflow === 'ellipsis')) found.add(`Cut off: ${named(holder)}`);
        if (cut) break;
      }
      if (position === 'fixed') break;
    }
  }
  const scrolled = [...document.querySelectorAll('*')].map((box) => [box, box.scrollLeft, box.scrollTop] as const);
  for (const control of root.querySelectorAll('a[href], button, input, select, textarea')) {
    if (control.getClientRects().length === 0 || control.closest('.visually-hidden, .when-focused')) continue;
    control.scrollIntoView({ block: 'center', inline: 'nearest' });
    const { x, y, width, height } = control.getClientRects()[0];
    const over = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(over)) found.add(`Out of reach: ${named(control)}`);
  }
  for (const [box, left, top] of scrolled)
    if (box.scrollLeft !== left || box.scrollTop !== top) box.scrollTo(left, top);
  return [...found];
}

/** Nothing is lost when text is doubled either way, reflowed to 320 px or spaced out. Leaves the page as it was. */
export async function expectRoomy(page: Page) {
  const usual = page.viewportSize()!;
  for (const enlargement of ENLARGEMENTS) {
    await enlarge(page, enlargement);
    // Charts refit a frame later.
    await expect
      .poll(() => page.evaluate(losses, enlargement.css === SPACED), { message: enlargement.name })
      .toEqual([]);
  }
  await enlarge(page, { ...usual, css: '' });
}
