import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

export const LICENCES_FILE = 'licences.txt';

/** Vite lists only the packages that it bundles as modules. Phaser's bundle has eventemitter3 inside it. */
const UNLISTED = [
  ['Shopfloor (MIT)', 'LICENSE'],
  ['@fontsource-variable/inter (OFL-1.1)', 'node_modules/@fontsource-variable/inter/LICENSE'],
  ['eventemitter3 (MIT)', 'node_modules/eventemitter3/LICENSE'],
];

/** Completes the file that Vite's `build.license` writes. */
export function licences(): Plugin {
  return {
    name: 'shopfloor:licences',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const file = bundle[LICENCES_FILE];
        if (file?.type !== 'asset') this.error(`Vite wrote no ${LICENCES_FILE}.`);
        const texts = UNLISTED.map(([title, path]) => `## ${title}\n\n${readFileSync(path, 'utf8')}`);
        // The BOM tells a browser that this is UTF-8 when the host does not.
        file.source = [`\uFEFF${Buffer.from(file.source).toString()}`, ...texts].join('\n');
      },
    },
  };
}
