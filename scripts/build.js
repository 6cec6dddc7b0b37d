/** `npm run build`, or `npm run build -- site` or `-- cli` for one part. */
import { main } from './run.js';
import { build, cli, site } from './targets.js';

await main(() => {
  const only = process.argv[2];
  if (only && only !== 'site' && only !== 'cli') throw new Error(`Cannot build "${only}". Choose site or cli.`);
  if (only !== 'cli') build(site);
  if (only !== 'site') build(cli);
});
