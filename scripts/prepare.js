/** npm runs this before it packs the package or installs it from git, and also after any install in a checkout. */
import { relative } from 'node:path';
import { isInstalled } from './dependencies.js';
import { undoLinkToTemporaryClone } from './global-git-install.js';
import { ROOT } from './paths.js';
import { main } from './run.js';
import { buildIfStale, cli, site } from './targets.js';

await main(() => {
  const packing = ['pack', 'publish'].includes(process.env.npm_command ?? '');
  const inCheckout = relative(ROOT, process.env.INIT_CWD ?? ROOT) === '';
  if (inCheckout && !packing) {
    // The site waits until it is wanted. The command is quick to build, and its first run then prints only its own output.
    if (isInstalled()) buildIfStale(cli);
    return;
  }
  undoLinkToTemporaryClone();
  buildIfStale(site);
  buildIfStale(cli);
});
