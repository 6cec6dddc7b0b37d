import { fileURLToPath } from 'node:url';
import type { Browser, Page } from '@playwright/test';
import { build } from 'vite';

export interface BarePage {
  /** A file in this folder, and the global that its exports become. */
  script: string;
  name: string;
  viewport: { width: number; height: number };
  cpuSlowdown: number;
}

async function bundle({ script, name }: BarePage): Promise<string> {
  const entry = fileURLToPath(new URL(script, import.meta.url));
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: { write: false, target: 'chrome109', lib: { entry, formats: ['iife'], name } },
  });
  const [built] = [result].flat();
  if (!('output' in built)) throw new Error('Vite gave no bundle.');
  return built.output[0].code;
}

/** Measures in an empty page that holds one script, with the CPU slowed. */
export async function onBarePage<T>(
  browser: Browser,
  setting: BarePage,
  measure: (page: Page) => Promise<T>,
): Promise<T> {
  const content = await bundle(setting);
  const page = await browser.newPage({ viewport: setting.viewport });
  try {
    await page.setContent('<body style="margin: 0; height: 100vh; overflow: hidden; font-family: sans-serif">');
    await page.addScriptTag({ content });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: setting.cpuSlowdown });
    return await measure(page);
  } finally {
    await page.close();
  }
}
