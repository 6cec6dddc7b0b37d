import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RESULTS, playRecordings } from './recorded';

test('recorded runs give the results of this rules version; if not, raise it and run `npm run record-replays`', () => {
  const recorded = JSON.parse(readFileSync(RESULTS, 'utf8'));
  expect(new Set(recorded.map(({ report }: { report: { result: string } }) => report.result)).size).toBe(3);
  expect(playRecordings()).toMatchObject(recorded);
});
