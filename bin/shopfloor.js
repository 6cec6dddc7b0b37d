#!/usr/bin/env node
import { existsSync } from 'node:fs';

// An installed package comes built, and without these scripts. A checkout rebuilds whatever has changed.
if (existsSync(new URL('../scripts/refresh.js', import.meta.url))) await import('../scripts/refresh.js');

await import(new URL('../dist-cli/main.js', import.meta.url).href);
