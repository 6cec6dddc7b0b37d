import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'vite';
import { textImport } from '../scripts/vite/text-import.ts';

/** Each module keeps its own address, by which it finds the files beside it. */
const ownAddresses: Plugin = {
  name: 'shopfloor:own-addresses',
  transform: {
    filter: { code: 'import.meta.url' },
    // No line moves, so the source map still holds.
    handler: (code, id) => ({ code: code.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id))), map: null }),
  },
};

/**
 * Joins each test file and our code that it imports into one module. Vitest turns every use of an import into a call
 * of a getter, which more than doubles the time of a simulation. `vi.mock` cannot reach into a bundle.
 */
export function bundleEachTest(): Plugin {
  return {
    name: 'shopfloor:bundle-each-test',
    enforce: 'pre',
    load: {
      filter: { id: /\.test\.ts$/ },
      async handler(id) {
        const built = await build({
          root: this.environment.config.root,
          configFile: false,
          publicDir: false,
          logLevel: 'error',
          plugins: [textImport(), ownAddresses],
          build: {
            ssr: id,
            write: false,
            sourcemap: 'hidden',
            rolldownOptions: { output: { codeSplitting: false, dir: dirname(id) } },
          },
        });
        if (!('output' in built)) throw new Error(`Vite gave no bundle for ${id}.`);
        const [{ code, map, moduleIds }] = built.output;
        for (const source of moduleIds) if (!source.startsWith('\0')) this.addWatchFile(source);
        return { code, map };
      },
    },
  };
}
