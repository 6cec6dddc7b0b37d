/** Records the results of a new rules version. It never overwrites those of an old one. */
import { existsSync, writeFileSync } from 'node:fs';
import { RESULTS, playRecordings } from './recorded';

if (existsSync(RESULTS)) {
  console.error('This rules version is already recorded. If results have changed, raise RULES_VERSION first.');
  process.exitCode = 1;
} else {
  const lines = playRecordings().map((result) => JSON.stringify(result));
  writeFileSync(RESULTS, `[\n${lines.join(',\n')}\n]\n`);
}
