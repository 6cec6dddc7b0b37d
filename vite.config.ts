import { defineConfig, type UserConfig } from 'vite';
import { BROWSERS } from './scripts/vite/browsers.ts';
import { CHUNKS } from './scripts/vite/chunks.ts';
import { classicScript } from './scripts/vite/classic-script.ts';
import { functionScope } from './scripts/vite/function-scope.ts';
import { licences, LICENCES_FILE } from './scripts/vite/licences.ts';
import { noConnectivityProbe } from './scripts/vite/no-connectivity-probe.ts';
import { offline } from './scripts/vite/offline.ts';
import { roomFiles } from './scripts/vite/room-files.ts';
import { slimPhaser } from './scripts/vite/slim-phaser.ts';
import { textImport } from './scripts/vite/text-import.ts';

const license = { fileName: LICENCES_FILE };

// The portable build is far over Vite's 500 kB warning. The budgets that matter are gzipped, and the tests hold them.
const browserBuild = { target: BROWSERS, license, chunkSizeWarningLimit: 5000, reportCompressedSize: false };

const hosted: UserConfig = {
  base: './',
  plugins: [textImport(), licences(), noConnectivityProbe(), slimPhaser(), roomFiles(), offline()],
  // The development server's scan for dependencies does not read this from tsconfig.json.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  build: {
    ...browserBuild,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: CHUNKS } },
  },
};

const portable: UserConfig = {
  base: './',
  plugins: [textImport(), licences(), noConnectivityProbe(), slimPhaser(), classicScript()],
  // Vite's helper for on-demand imports mentions `import.meta`, which a classic script lacks and here never needs.
  define: { 'import.meta': '{}' },
  build: {
    ...browserBuild,
    outDir: 'dist-portable',
    modulePreload: false,
    assetsInlineLimit: () => true,
    rolldownOptions: { output: { format: 'iife', entryFileNames: 'shopfloor.js' } },
  },
};

const cli: UserConfig = {
  plugins: [textImport(), licences(), functionScope()],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'dist-cli',
    license,
    rolldownOptions: { output: { entryFileNames: 'main.js', codeSplitting: false } },
  },
};

export default defineConfig(({ mode }) => ({ portable, cli })[mode] ?? hosted);
