import { expect, test } from 'vitest';
import { EDITIONS } from '../../../../src/games/factory/analysis/marking/editions';
import { campaignFiles } from '../builders';
import { unrecorded } from './unrecorded';

test('every released level is recorded as it stands, so that its attempts outlive the next edit', () => {
  const released = new Set(EDITIONS.flatMap((edition) => Object.keys(edition)));
  expect(released.size).toBeGreaterThanOrEqual(12);
  // A level that has only just been added has no attempts to lose.
  const edited = Object.keys(unrecorded(campaignFiles, EDITIONS)).filter((id) => released.has(id));
  expect(edited, 'Run: npx tsx tests/games/factory/marking/record.ts').toEqual([]);
});
