/** Who may import what. Paths are from the project's root, with forward slashes. */
import { posix } from 'node:path';

const PURE_ROOM = /^src\/games\/[^/]+\/(model\/|analysis\/|headless(\.ts)?$)/;
const IMPURE_PACKAGE = /^(phaser|preact|dexie|fake-indexeddb|firebase|rxjs)(\/|$)|^node:/;
const IMPURE_KIT = /^src\/kit\/(widgets|art|sound|keys|ticks)\b/;

/**
 * Why a file may not import something, or `undefined` when it may.
 * @param {string} file
 * @param {string} specifier
 */
export function importObstacle(file, specifier) {
  const pure = PURE_ROOM.test(file);
  if (!/^[./]/.test(specifier)) {
    return pure && IMPURE_PACKAGE.test(specifier) ? 'The rules use no screen, clock or storage.' : undefined;
  }
  const target = specifier.startsWith('/') ? specifier.slice(1) : posix.join(posix.dirname(file), specifier);
  const game = /^src\/games\/[^/]+\//.exec(file)?.[0];
  const inKit = target.startsWith('src/kit/');

  if (file.startsWith('src/kit/') && !inKit) return 'kit/ imports nothing of ours outside kit/.';
  if (game && !inKit && !target.startsWith(game)) return 'A game imports only kit/ and itself.';
  if (pure && (inKit ? IMPURE_KIT.test(target) : !PURE_ROOM.test(target))) {
    return 'model/ and analysis/ import no scene, panel, clock or sound.';
  }
  if (!game && target.startsWith('src/games/') && !file.startsWith('src/app/')) {
    const entry = /^src\/games\/factory\/(headless|viewer)(\.tsx?)?$/.exec(target)?.[1];
    const throughEntry = file.startsWith('src/teacher/') ? entry : file.startsWith('src/cli/') && entry === 'headless';
    if (!throughEntry)
      return 'Only app/ imports a game. cli/ reaches the factory through headless.ts, and teacher/ also through viewer.ts.';
  }
  if (!file.startsWith('src/app/') && target.startsWith('src/app/'))
    return 'app/ wires the parts, and none imports it.';
  return undefined;
}
