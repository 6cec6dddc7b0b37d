import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const ENTRY = '\0slim-phaser';
const SOURCE = join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src').replaceAll(
  '\\',
  '/',
);

/** Phaser's own build sets these in the same way. */
const FLAGS = /typeof (CANVAS_RENDERER|WEBGL_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_\w+)\b/g;

/** Each registers itself, and no scene starts without them. */
const SCENE_PLUGINS = [
  'events/EventEmitter',
  'cameras/2d/CameraManager',
  'gameobjects/GameObjectCreator',
  'gameobjects/GameObjectFactory',
  'gameobjects/DisplayList',
  'gameobjects/UpdateList',
  'scene/ScenePlugin',
];

/** All that `src/kit/art/screen.ts` uses. To use more of Phaser, add it here. */
const CODE = `
  ${SCENE_PLUGINS.map((name) => `import '${SOURCE}/${name}.js';`).join('\n')}
  import constants from '${SOURCE}/const.js';
  import GameObject from '${SOURCE}/gameobjects/GameObject.js';
  export { default as Game } from '${SOURCE}/core/Game.js';
  export { default as Scale } from '${SOURCE}/scale/const/SCALE_MODE_CONST.js';
  export const { CANVAS } = constants;
  export const GameObjects = { GameObject };
`;

/** Builds Phaser from its source with the canvas renderer alone. Its own bundle would be over half of a game's download. */
export function slimPhaser(): Plugin {
  return {
    name: 'shopfloor:slim-phaser',
    apply: 'build',
    enforce: 'pre',
    resolveId: { filter: { id: /^phaser$/ }, handler: () => ENTRY },
    load: { filter: { id: new RegExp(`^${ENTRY}$`) }, handler: () => CODE },
    transform: {
      filter: { id: /node_modules\/phaser\/src\// },
      handler: (code) => ({ code: code.replace(FLAGS, (_, flag) => String(flag === 'CANVAS_RENDERER')), map: null }),
    },
  };
}
