import { expect, test } from 'vitest';
import { EDITIONS } from '../../../../src/games/factory/analysis/marking/editions';
import { solvedFiles } from '../course/best-plans';
import { unrecorded } from './unrecorded';

test('every built-in level is recorded as it stands, so that its attempts outlive the next edit', () => {
  const remedy = 'Run: npx tsx tests/games/factory/marking/record.ts';
  expect(Object.keys(unrecorded(solvedFiles, EDITIONS)), remedy).toEqual([]);
});
