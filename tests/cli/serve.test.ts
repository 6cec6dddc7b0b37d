import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { serve } from '../../src/cli/serve';

const folder = mkdtempSync(join(tmpdir(), 'shopfloor-serve-'));
const root = join(folder, 'site');
const script = 'console.log(1);'.repeat(500);
mkdirSync(join(root, 'assets'), { recursive: true });
writeFileSync(join(root, 'index.html'), '<h1>Hello</h1>');
writeFileSync(join(root, 'assets/main-abc.js'), script);
writeFileSync(join(folder, 'outside.txt'), 'private');
const url = await serve({ root, port: 0 });

afterAll(() => rmSync(folder, { recursive: true }));

test('it serves the page on loopback, never from a stale cache', async () => {
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*\/$/);
  const response = await fetch(url);
  expect(await response.text()).toBe('<h1>Hello</h1>');
  expect(response.headers.get('cache-control')).toBe('no-cache');
});

test('scripts are gzipped, and cached for good', async () => {
  const response = await fetch(`${url}assets/main-abc.js`);
  expect(await response.text()).toBe(script);
  expect(response.headers.get('content-encoding')).toBe('gzip');
  expect(response.headers.get('cache-control')).toContain('immutable');
});

test.each(['missing.js', '..%2Foutside.txt', '%', '%00', 'index.html/x', 'x'.repeat(300)])(
  '/%s is not found',
  async (path) => {
    expect((await fetch(url + path)).status).toBe(404);
  },
);

test('a host may be named', async () => {
  const named = await serve({ root, port: 0, host: 'localhost' });
  expect(named).toMatch(/^http:\/\/localhost:/);
  expect((await fetch(named)).status).toBe(200);
});

test('a busy port and a missing build are refused in plain words', async () => {
  const port = Number(new URL(url).port);
  await expect(serve({ root, port })).rejects.toThrow(`Port ${port} is already in use`);
  await expect(serve({ root: folder, port: 0 })).rejects.toThrow('no built site');
});
