import type { Page } from '@playwright/test';
import { button, type Game } from './games';

/** From a page that has been reloaded in play, back into that play. Some games wait to be resumed. */
export async function resume(game: Game, page: Page) {
  const paused = button(page, 'Resume');
  await paused.or(game.playing(page)).last().waitFor();
  if (await paused.isVisible()) await paused.click();
  await game.playing(page).waitFor();
}
