import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ROOT } from '../../scripts/paths.js';
import { test as base, expect } from './fixtures';
import { signIn } from './school';

/** It takes the emulators that are already running. */
const test = base.extend<{ printed: () => string }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  printed: async ({}, use) => {
    const command = spawn(process.execPath, ['scripts/with-tsx.js', 'scripts/classroom.ts', '--port', '0'], {
      cwd: ROOT,
    });
    const ended = once(command, 'close');
    let output = '';
    for (const stream of [command.stdout, command.stderr]) stream.on('data', (chunk) => (output += String(chunk)));
    await use(() => output);
    command.kill();
    await ended;
  },
});

test('npm run classroom gives a teacher a class whose attempts all verify', async ({ page, printed }) => {
  await expect.poll(printed, { timeout: 100_000 }).toContain('Ctrl+C');
  const [, email, url] = /The teacher +(\S+), at (\S+)/.exec(printed())!;
  await page.goto(url);
  await signIn(page, email, /Password +(.*)/.exec(printed())![1]);
  await expect(page.getByRole('row', { name: /Student \d/ })).toHaveCount(12);
  await page.getByRole('link', { name: 'Order quantities' }).first().click();
  const flags = page.getByRole('group', { name: 'Show only' });
  await expect(flags).toContainText('Everybody 12');
  await expect(flags).not.toContainText(/Checking|Not matching|Could not/);
});
