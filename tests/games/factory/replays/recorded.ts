import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { replay, type Script } from '../../../../src/games/factory/model/replay';
import { reportOn } from '../../../../src/games/factory/model/report';
import { RULES_VERSION } from '../../../../src/games/factory/model/run';
import { plantFrom } from '../builders';

export const RESULTS = new URL(`./rules-${RULES_VERSION}.json`, import.meta.url);

/** The levels are frozen copies, so that retuning the campaign does not look like a change of rules. */
const { levels, runs }: { levels: object[]; runs: ({ level: number } & Script)[] } = JSON.parse(
  readFileSync(new URL('./scripts.json', import.meta.url), 'utf8'),
);

/** What today's code makes of each recorded script: its report, and a digest of what happened when. */
export function playRecordings() {
  return runs.map((run) => {
    const events = createHash('sha256');
    const factory = replay(plantFrom(JSON.stringify(levels[run.level])), run, Infinity, ({ at, kind }) =>
      events.update(`${at} ${kind}\n`),
    );
    return { events: events.digest('hex'), report: reportOn(factory) };
  });
}
