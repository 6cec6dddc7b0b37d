import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { buildPlant } from '../../src/games/factory/model/build-plant';
import { readLevel } from '../../src/games/factory/model/format/read';
import { replay } from '../../src/games/factory/model/replay';
import { reportOn } from '../../src/games/factory/model/report';
import { perfectShift } from '../../src/games/frenzy/model/score';
import { openShift } from '../../src/games/frenzy/model/shift';
import { aFlight, flyOut, scripted } from '../games/bluesky/pilot';
import { aSetup, playOut } from '../games/ladders/players';
import { herd } from '../games/sheepdog/herder';
import type { Level } from '../../src/games/sheepdog/model/level';
import gateLevel from '../../levels/sheepdog/5-the-timed-gate.json' with { type: 'json' };

/** Plays the recorded scripts, and the break room's games at each size. It is JSON both ways, so no bit is lost. */
export function playAll(scripts: string) {
  const { levels, runs } = JSON.parse(scripts) as {
    levels: object[];
    runs: ({ level: number } & Parameters<typeof replay>[1])[];
  };
  const factories = runs.map((run) => {
    const level = readLevel(JSON.stringify(levels[run.level]));
    if (!level.ok) throw new Error('The level has faults.');
    const events = sha256.create();
    const factory = replay(buildPlant(level.value), run, Infinity, ({ at, kind }) =>
      events.update(utf8ToBytes(`${at} ${kind}\n`)),
    );
    const state = bytesToHex(sha256(utf8ToBytes(JSON.stringify(factory.state))));
    return { events: bytesToHex(events.digest()), report: reportOn(factory), state };
  });
  const shifts = [3, 4, 5].map((rooms) => perfectShift(openShift(rooms, { rooms, timed: false })));
  const matches = ([30, 100] as const).map((size) => playOut(aSetup({ size, wins: 2 }), ['best', 'random']));
  const [herding, flight] = [herd(gateLevel as Level, 1), flyOut(aFlight({ from: 2 }), scripted(), undefined, 30)];
  return JSON.stringify({ factories, shifts, matches, herding, flight });
}
