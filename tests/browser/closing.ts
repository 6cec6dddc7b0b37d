import type { Page } from '@playwright/test';

export function asksBeforeClosing(page: Page) {
  return page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
}
