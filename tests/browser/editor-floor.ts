/** The editor's floor, by its tiles. The view must not have been turned. */
import type { Page } from '@playwright/test';

export type Spot = [x: number, y: number];

export const DRAWN_FLOOR = '.editor canvas[data-view]';

/** Where a point of the floor is in the window. */
export async function pointOf(page: Page, [x, y]: Spot) {
  const { view, left, top } = await page.locator(DRAWN_FLOOR).evaluate((canvas) => {
    const { left, top } = canvas.getBoundingClientRect();
    return { view: canvas.dataset.view!, left, top };
  });
  const [unit, originX, originY] = view.split(' ').map(Number);
  return { x: left + originX + (x - y) * unit, y: top + originY + ((x + y) / 2) * unit };
}

/** Presses on a point of the window, and moves to one of the floor without letting go. */
export async function pull(page: Page, from: { x: number; y: number }, to: Spot) {
  const end = await pointOf(page, to);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
}

export async function drag(page: Page, from: Spot, to: Spot) {
  await pull(page, await pointOf(page, from), to);
  await page.mouse.up();
}
