import { expect, test } from 'vitest';
import { standingOf, type Whereabouts } from '../../src/app/sync/standing';

const SYNCS = [0, 1].flatMap((waiting) =>
  [undefined, 'Offline.'].flatMap((problem) =>
    [undefined, 1].map((reachedAt) => ({ waiting, problem, reachedAt, sending: false })),
  ),
);
const CASES: Whereabouts[] = (['durable', 'memory', 'outdated'] as const).flatMap((storage) =>
  [undefined, 'No room.'].flatMap((refusal) =>
    [undefined, ...SYNCS].map((sync) => ({ storage, refusal, sync, heldAttempts: [] })),
  ),
);

test('the status says saved exactly when the disk has it, sent only when the cloud has it, and gives any reason', () => {
  for (const where of CASES) {
    const { storage, refusal, sync } = where;
    const { label, cloud } = standingOf(where);
    expect(/(?<!not )saved/i.test(label), label).toBe(storage === 'durable' && !refusal);
    if (/(?<!not )sent/i.test(label)) expect(sync).toMatchObject({ waiting: 0, problem: undefined, reachedAt: 1 });
    expect(cloud.includes('Offline.')).toBe(sync?.problem !== undefined);
  }
});
