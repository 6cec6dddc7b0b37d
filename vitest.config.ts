import { defineConfig } from 'vitest/config';
import { textImport } from './scripts/vite/text-import.ts';

export default defineConfig({
  plugins: [textImport()],
  test: {
    include: ['tests/**/*.test.ts'],
    // These only catch a hang: no test depends on how fast the machine is.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    allowOnly: false,
    // The default leaves one core idle, which on a machine with two doubles the time.
    maxWorkers: '100%',
  },
});
