import { ensureDependencies } from './dependencies.js';
import { main, runTool } from './run.js';

await main(() => {
  ensureDependencies();
  runTool('tsx', ['bench/main.ts', ...process.argv.slice(2)]);
});
