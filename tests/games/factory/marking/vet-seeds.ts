/** Writes the table of fair seeds. Those that still hold are kept, since assignments have them. */
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { FAIR_SEEDS } from '../../../../src/teacher/assignment/fair-seeds';
import { injustices, triedLevels } from './luck';

/** Each costs the tests about a second. */
const WANTED = 8;
/** Clear of the small seeds that set the plans and the stars, and that students try by hand. */
const FIRST = 700_000_001;
const MOST_TRIED = 5000;

const filepath = fileURLToPath(new URL('../../../../src/teacher/assignment/fair-seeds.json', import.meta.url));
const isFair = (seed: number) => injustices(seed).next().done;

const seeds = FAIR_SEEDS.filter(isFair);
const kept = seeds.length;
let tried = 0;
for (; seeds.length < WANTED && tried < MOST_TRIED; tried++) {
  if (!seeds.includes(FIRST + tried) && isFair(FIRST + tried)) seeds.push(FIRST + tried);
}
if (seeds.length < WANTED)
  throw new Error(`Only ${seeds.length} of ${tried} seeds are fair. Look at the levels’ stars.`);

const text = JSON.stringify({ levels: triedLevels, seeds });
writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
console.log(`Kept ${kept} seeds, and found ${seeds.length - kept} among ${tried}.`);
