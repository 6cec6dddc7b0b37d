/** Runs a TypeScript script, with its arguments, in a checkout that may have no packages yet. */
import { ensureDependencies } from './dependencies.js';
import { main } from './run.js';

await main(async () => {
  const [script] = process.argv.splice(2, 1);
  ensureDependencies();
  const { register } = await import('tsx/esm/api');
  register();
  await import(new URL(`../${script}`, import.meta.url).href);
});
