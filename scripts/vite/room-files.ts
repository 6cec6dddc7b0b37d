import type { Plugin, Rolldown } from 'vite';

type Bundle = Rolldown.OutputBundle;
type Chunk = Rolldown.OutputChunk;

/** As in `src/app/loading/download.ts`. */
const FILES_ELEMENT = 'room-files';
/** A room's first file is named after its route, as `factory-game.tsx` is. */
const ROOM = /\/src\/games\/([^/]+)\/([^/]+)\/([^/]+)-game\.tsx$/;

/** The chunk, and all that it cannot run without. */
function needs(bundle: Bundle, name: string, found: Set<string>): Set<string> {
  if (found.has(name)) return found;
  found.add(name);
  const { imports, viteMetadata } = bundle[name] as Chunk;
  for (const sheet of viteMetadata?.importedCss ?? []) found.add(sheet);
  for (const imported of imports) needs(bundle, imported, found);
  return found;
}

function bytesOf(file: Bundle[string]): number {
  return Buffer.byteLength(file.type === 'chunk' ? file.code : file.source);
}

/** Lists in the page what each room of a game must fetch before play, for the progress bar. */
export function roomFiles(): Plugin {
  return {
    name: 'shopfloor:room-files',
    transformIndexHtml: {
      order: 'post',
      handler(_html, { bundle, chunk: entry }) {
        if (!bundle || !entry) return undefined;
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const loaded = needs(bundle, entry.fileName, new Set());
        const rooms: Record<string, Record<string, number>> = {};
        for (const { fileName, moduleIds } of chunks) {
          const [, game, folder, room] = moduleIds.map((id) => ROOM.exec(id)).find(Boolean) ?? [];
          if (!room) continue;
          const files = needs(bundle, fileName, new Set());
          // A game asks for its scene later, but that holds Phaser, which is much of the download.
          const scenes = chunks.filter(({ facadeModuleId }) => facadeModuleId?.includes(`/src/games/${game}/scene/`));
          for (const scene of folder === 'ui' ? scenes : []) needs(bundle, scene.fileName, files);
          const wanted = [...files].filter((name) => !loaded.has(name));
          rooms[room] = Object.fromEntries(wanted.map((name) => [name.replace('assets/', ''), bytesOf(bundle[name])]));
        }
        const attrs = { type: 'application/json', id: FILES_ELEMENT };
        return [{ tag: 'script', attrs, children: JSON.stringify(rooms), injectTo: 'head' }];
      },
    },
  };
}
