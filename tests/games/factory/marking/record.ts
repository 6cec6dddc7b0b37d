/** Adds an edition for the built-in levels that have changed. It never touches an old one. */
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { EDITIONS } from '../../../../src/games/factory/analysis/marking/editions';
import { campaignFiles } from '../builders';
import { unrecorded } from './unrecorded';

const filepath = fileURLToPath(
  new URL('../../../../src/games/factory/analysis/marking/released-levels.json', import.meta.url),
);
const edition = unrecorded(campaignFiles, EDITIONS);
const changed = Object.keys(edition);

if (changed.length === 0) console.log('Every level is recorded already.');
else {
  const text = JSON.stringify([...EDITIONS, edition]);
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
  console.log(`Edition ${EDITIONS.length + 1} records ${changed.join(', ')}.`);
}
