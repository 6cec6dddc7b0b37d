import { defineConfig } from 'vitest/config';
import { textImport } from './scripts/vite/text-import.ts';
import { bundleEachTest } from './tests/bundling.ts';

/** The tests that spend their time in a game's model. */
const SIMULATING = ['tests/{docs,games}/**/*.test.ts', 'tests/teacher/*.test.ts'];

export default defineConfig({
  plugins: [textImport()],
  test: {
    // These only catch a hang: no test depends on how fast the machine is.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    allowOnly: false,
    // The default leaves one core idle, which on a machine with two doubles the time.
    maxWorkers: '100%',
    // Loading Firebase and zod anew for each file would take a tenth of the time. So a test must restore any global that it changes.
    isolate: false,
    // They start in order of name, so the long test of installing is not left running alone at the end.
    projects: [
      { extends: true, test: { name: 'app', include: ['tests/**/*.test.ts'], exclude: SIMULATING } },
      { extends: true, plugins: [bundleEachTest()], test: { name: 'games', include: SIMULATING } },
    ],
  },
});
