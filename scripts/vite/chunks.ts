import type { Rolldown } from 'vite';

/** A test of a module's path, written with forward slashes. */
function within(pattern: RegExp): (id: string) => boolean {
  return (id) => pattern.test(id.replaceAll('\\', '/'));
}

/** A group takes its imports with it, so these stay out: they bring Phaser, uPlot, Papa Parse, zod or what few open. */
const HEAVY_KIT =
  /\/src\/kit\/(art\/(viewport|screen)|use-viewport|csv|widgets\/chart|share\/|reading\/|drafts\/|arcade\/picture)/;
const LIGHT = /\/node_modules\/(rxjs|tslib|@noble|pure-rand|fflate)\/|\/src\/kit\/.*\.tsx?$/;

/** Left to itself, the bundler makes a file for each set of modules that screens share, and a level takes over sixty requests. */
export const CHUNKS: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'menu', tags: ['$initial'] },
    { name: 'kit', test: (id) => within(LIGHT)(id) && !within(HEAVY_KIT)(id) },
    { name: 'schemas', test: within(/\/node_modules\/(zod|jsonc-parser)\/|\/src\/kit\/reading\/.*\.ts$/) },
    { name: 'factory-model', test: within(/\/src\/games\/factory\/model\//) },
    { name: 'factory-art', test: within(/\/src\/games\/factory\/scene\/(art|layout)\//) },
  ],
};
