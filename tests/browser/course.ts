/** A long course page on another site, with the game in a frame. Import `test` from here to have `course`. */
import type { Frame } from '@playwright/test';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test as base } from './fixtures';

export const SCRIPTS_ONLY = 'sandbox="allow-scripts"';

/** What the browser logs when a sandbox refuses something. */
export const REFUSED = /allow-(downloads|modals|popups)/;

interface Course {
  /** `route` is such as `/frenzy`. The frame is 800 × 600 unless `attributes` say otherwise. */
  embed(route: string, attributes?: string): Promise<Frame>;
  /** As a teacher pastes it. The page then answers `lti.frameResize`, as Canvas does. */
  paste(html: string): Promise<Frame>;
}

const CANVAS = `<script>
  var heights = [];
  addEventListener('message', ({ data }) => {
    if (data.subject !== 'lti.frameResize') return;
    heights.push(data.height);
    document.querySelector('iframe').style.height = data.height + 'px';
  });
</script>`;

export const test = base.extend<{ course: Course }>({
  course: async ({ page, siteUrl }, use) => {
    let content = '';
    const server = createServer((_request, response) => {
      response.setHeader('Content-Type', 'text/html; charset=utf-8');
      response.end(`<!doctype html><link rel="icon" href="data:,"><body style="width: 3000px; height: 3000px">
        <p><input aria-label="Before"></p><div style="width: 1100px">${content}</div><p><input aria-label="After"></p>`);
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    // By this name it is another site than the game's, and not just another origin, so it gets a process of its own.
    const url = `http://localhost:${(server.address() as AddressInfo).port}/`;
    async function show(html: string) {
      content = html;
      await page.goto(url);
      return page.mainFrame().childFrames()[0];
    }
    await use({
      embed: (route, attributes = '') =>
        show(`<iframe src="${siteUrl}#${route}" ${attributes} width="800" height="600" style="border: 0"></iframe>`),
      paste: (html) => show(CANVAS + html),
    });
    server.close().closeAllConnections();
  },
});

export { expect };
