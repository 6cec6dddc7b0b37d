import { existsSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

export const LICENCES_FILE = 'licences.txt';

interface Licence {
  title: string;
  text: string;
}

function read(title: string, path: string): Licence {
  return { title, text: readFileSync(path, 'utf8').trim() };
}

/** What Vite cannot see: our own licence, the font's, the service worker's, and those of packages inside Phaser's and dagre's bundles. */
function unlisted(): Licence[] {
  return [
    read('Shopfloor (MIT)', 'LICENSE'),
    read('@fontsource-variable/inter (OFL-1.1)', 'node_modules/@fontsource-variable/inter/LICENSE'),
    read('eventemitter3 (MIT)', 'node_modules/eventemitter3/LICENSE'),
    read(
      'workbox-core, workbox-precaching, workbox-routing and workbox-strategies (MIT)',
      'node_modules/workbox-routing/LICENSE',
    ),
    read('@dagrejs/graphlib (MIT)', 'node_modules/@dagrejs/graphlib/LICENSE'),
  ];
}

/** For a package that has no licence file. */
function termsInReadme(name: string): string {
  const path = `node_modules/${name}/README.md`;
  const terms = existsSync(path) ? /^#* *Licen[cs]e[^]*/im.exec(readFileSync(path, 'utf8')) : null;
  return terms?.[0].trim() ?? 'The package names its licence, and includes no text of it.';
}

function listed(report: string): Licence[] {
  const [, ...parts] = report.split(/^## (\S+ - \d.*)$/m);
  return Array.from({ length: parts.length / 2 }, (_, index) => {
    const [title, text] = [parts[2 * index], parts[2 * index + 1].trim()];
    return { title, text: text || termsInReadme(title.split(' ')[0]) };
  });
}

/** Prints each text once, since over a hundred of stdlib's packages share theirs. */
function print(entries: Licence[]): string {
  const headings = new Map<string, string>();
  for (const { title, text } of entries) headings.set(text, `${headings.get(text) ?? ''}## ${title}\n`);
  return Array.from(headings, ([text, heading]) => `${heading}\n${text}\n`).join('\n');
}

/** Completes the file that Vite's `build.license` writes. */
export function licences(): Plugin {
  return {
    name: 'shopfloor:licences',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const file = bundle[LICENCES_FILE];
        if (file?.type !== 'asset') this.error(`Vite wrote no ${LICENCES_FILE}.`);
        // The BOM tells a browser that this is UTF-8 when the host does not.
        file.source = `\uFEFF# Licences\n\n${print([...unlisted(), ...listed(Buffer.from(file.source).toString())])}`;
      },
    },
  };
}
