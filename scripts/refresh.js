/** Imported by the `shopfloor` command in a checkout, before it runs. */
import { main } from './run.js';
import { buildIfStale, cli, site } from './targets.js';

await main(() => {
  const [command = 'serve'] = process.argv.slice(2);
  if (/^((serve|scorm|portable)$|--port|--host|-p)/.test(command)) buildIfStale(site);
  buildIfStale(cli);
});
