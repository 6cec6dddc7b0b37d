import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';
import { decodeText } from '../../src/kit/decode-text.ts';

const QUERY = /\?(?:.*&)?text(?:&|=|$)/;
// A virtual id that ends in `.js`, so that Vite's JSON plugin leaves the module alone.
const PREFIX = '\0text:';
const SUFFIX = '.js';

/** `import text from './file?text'`. Unlike `?raw`, it reads UTF-16 and drops a BOM. */
export function textImport(): Plugin {
  return {
    name: 'shopfloor:text-import',
    enforce: 'pre',
    resolveId: {
      filter: { id: QUERY },
      async handler(source, importer) {
        const file = await this.resolve(source.slice(0, source.lastIndexOf('?')), importer);
        return file && PREFIX + file.id + SUFFIX;
      },
    },
    load: {
      filter: { id: new RegExp(`^${PREFIX}`) },
      async handler(id) {
        const file = id.slice(PREFIX.length, -SUFFIX.length);
        this.addWatchFile(file);
        return `export default ${JSON.stringify(decodeText(await readFile(file)))};`;
      },
    },
  };
}
