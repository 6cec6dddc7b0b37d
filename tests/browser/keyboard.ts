/** Playing with Tab, Shift+Tab and Enter alone. */
import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures';

const MOST_TRIES = 20;

/** Runs in the page. The presses that seem to lie between the focus and the element: backwards if below zero. */
function pressesTo(element: Element) {
  const active = document.activeElement!;
  if (active === element) return 0;
  const stops = [
    ...document.querySelectorAll<HTMLElement>('a[href], button, input, select, textarea, [tabindex]'),
  ].filter(
    (stop) =>
      stop === active ||
      (stop.tabIndex >= 0 &&
        stop.getClientRects().length > 0 &&
        !stop.matches(':disabled, [type=radio]:not(:checked)')),
  );
  return stops.findIndex((stop) => stop === element) - stops.findIndex((stop) => stop === active) || 1;
}

/** Runs in the page. */
function showsFocus(element: Element) {
  const { x, y, width, height } = element.getClientRects()[0];
  const onTop = element.contains(document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 10)));
  return element.matches(':focus') && onTop && getComputedStyle(element).outlineStyle !== 'none';
}

/** Sent together, since waiting for each would take most of a test's time. */
export async function pressTab(page: Page, times: number) {
  if (times < 0) await page.keyboard.down('Shift');
  await Promise.all(Array.from({ length: Math.abs(times) }, () => page.keyboard.press('Tab')));
  if (times < 0) await page.keyboard.up('Shift');
}

/** Tabs to a control, and checks that the focus can be seen there. */
export async function tabTo(control: Locator) {
  const target = (await control.elementHandle())!;
  for (let tries = 0, presses; tries < MOST_TRIES && (presses = await target.evaluate(pressesTo)); tries++)
    await pressTab(control.page(), presses);
  expect(await target.evaluate(showsFocus), String(control)).toBe(true);
}

export async function enter(control: Locator) {
  await tabTo(control);
  await control.page().keyboard.press('Enter');
}

/** The last thing that the page has told a screen reader by itself. */
export const heard = (page: Page) => page.locator('[data-voice=page]');

export const hideCanvas = (page: Page) =>
  page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('canvas { visibility: hidden }');
    document.adoptedStyleSheets = [sheet];
  });
