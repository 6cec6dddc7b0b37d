/** npm runs this before it packs the package or installs it from git, and also after any install in a checkout. */
import { relative } from 'node:path';
import { undoLinkToTemporaryClone } from './global-git-install.js';
import { ROOT } from './paths.js';
import { main } from './run.js';
import { buildIfStale, cli, site } from './targets.js';

await main(() => {
  const packing = ['pack', 'publish'].includes(process.env.npm_command ?? '');
  const inCheckout = relative(ROOT, process.env.INIT_CWD ?? ROOT) === '';
  // In a checkout every command builds what it needs, so an install does not have to.
  if (inCheckout && !packing) return;
  undoLinkToTemporaryClone();
  buildIfStale(site);
  buildIfStale(cli);
});
