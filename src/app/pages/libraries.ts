export interface Library {
  name: string;
  /** Its name on npm, or its scope. */
  package: string;
  use: string;
  licence: string;
}

export const LIBRARIES: readonly Library[] = [
  { name: 'Phaser', package: 'phaser', use: 'Draws the floor', licence: 'MIT' },
  { name: 'Preact', package: 'preact', use: 'Menus and panels', licence: 'MIT' },
  { name: 'RxJS', package: 'rxjs', use: 'The game’s clock', licence: 'Apache-2.0' },
  { name: 'Dexie', package: 'dexie', use: 'Keeps your progress', licence: 'Apache-2.0' },
  { name: 'Firebase', package: '@firebase', use: 'Accounts and classes', licence: 'Apache-2.0' },
  { name: 'fake-indexeddb', package: 'fake-indexeddb', use: 'Play without storage', licence: 'Apache-2.0' },
  { name: 'EasyStar.js', package: 'easystarjs', use: 'Finds the workers’ paths', licence: 'MIT' },
  { name: 'dagre', package: '@dagrejs/dagre', use: 'Lays out the flow chart', licence: 'MIT' },
  { name: 'uPlot', package: 'uplot', use: 'Draws the charts', licence: 'MIT' },
  { name: 'Papa Parse', package: 'papaparse', use: 'Writes CSV files', licence: 'MIT' },
  { name: 'fflate', package: 'fflate', use: 'Packs links and hand-ins, and reads zips', licence: 'MIT' },
  { name: 'pure-rand', package: 'pure-rand', use: 'Repeatable chance', licence: 'MIT' },
  { name: 'stdlib', package: '@stdlib', use: 'The same maths in every browser', licence: 'Apache-2.0' },
  { name: 'Zod', package: 'zod', use: 'Checks levels and plans', licence: 'MIT' },
  { name: 'jsonc-parser', package: 'jsonc-parser', use: 'Reads level files', licence: 'MIT' },
  { name: 'fastest-levenshtein', package: 'fastest-levenshtein', use: 'Mends misspelt names', licence: 'MIT' },
  { name: 'noble-hashes', package: '@noble/hashes', use: 'Tells levels apart', licence: 'MIT' },
  { name: 'Workbox', package: 'workbox', use: 'Play with no network', licence: 'MIT' },
  { name: 'Inter', package: '@fontsource-variable/inter', use: 'The typeface', licence: 'OFL-1.1' },
];
