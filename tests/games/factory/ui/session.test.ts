import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Subject, config } from 'rxjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Plant } from '../../../../src/games/factory/model/plant';
import { levelHash, readAttempt, readSave, type Save } from '../../../../src/games/factory/model/records';
import { replay } from '../../../../src/games/factory/model/replay';
import { reportOn } from '../../../../src/games/factory/model/report';
import { MINUTE } from '../../../../src/games/factory/model/time';
import { logLine } from '../../../../src/games/factory/ui/panels/log-lines';
import { alarmsOf } from '../../../../src/games/factory/ui/session/alarms';
import { keepSaved } from '../../../../src/games/factory/ui/session/autosave';
import type { Sitting } from '../../../../src/games/factory/ui/session/open-session';
import type { ProgressPort } from '../../../../src/kit/ports';
import { Session, newSave } from '../../../../src/games/factory/ui/session/session';
import { caseText, edited, plantFrom } from '../builders';
import { forScenarios, scenarios } from '../scenarios';

/** A session on a screen whose frames the test sends. */
function onScreen(plant: Plant, save: Save = { ...newSave('hash', plant.level.defaultPlan), seed: 1 }, hertz = 60) {
  const frames$ = new Subject<{ timestamp: number }>();
  const session = new Session(plant, save, frames$);
  let timestamp = 0;
  const frames = (count: number) => {
    for (let left = count; left > 0; left--) frames$.next({ timestamp: (timestamp += 1000 / hertz) });
  };
  const finish = () => {
    for (session.runToEnd(); session.phase === 'running';) frames(1);
    return session.toAttempt();
  };
  return { session, frames, finish };
}

test.each([20, 60, 144])('at 1× a second is a factory minute, at %d Hz', (hertz) => {
  const { session, frames } = onScreen(plantFrom(caseText('one-order')), undefined, hertz);
  session.shiftSpeed(-2);
  session.start();
  frames(10 * hertz + 1);
  expect(session.factory.state.now).toBe(10 * MINUTE);
});

test('an error in the rules stops the clock, and the half-changed state is never saved', async () => {
  for (const name of ['window', 'document']) vi.stubGlobal(name, new EventTarget());
  onTestFinished(() => {
    vi.unstubAllGlobals();
    config.onUnhandledError = null;
  });
  const reported = new Promise((resolve) => (config.onUnhandledError = resolve));
  const { session, frames } = onScreen(plantFrom(caseText('one-order')));
  const putSave = vi.fn(() => Promise.resolve());
  const progress: Partial<ProgressPort> = { putSave, putLevel: () => Promise.resolve() };
  const saving = keepSaved({ session } as Sitting, 'one-order', progress as ProgressPort, () => undefined);
  session.start();
  session.factory.onEvent = () => {
    throw new Error('Broken');
  };
  while (!session.torn && session.phase === 'running') frames(1);
  const [saves, stoppedAt] = [putSave.mock.calls.length, session.factory.state.now];
  frames(60);
  saving.unsubscribe();
  expect(await reported).toEqual(new Error('Broken'));
  expect(saves).toBeGreaterThan(0);
  expect([putSave.mock.calls.length, session.factory.state.now]).toEqual([saves, stoppedAt]);
});

test('a run is the same at any speed and frame rate, with pauses and reloads, as its commands replayed', () => {
  const turn = fc.record({
    shift: fc.integer({ min: -4, max: 6 }),
    frames: fc.nat(120),
    pause: fc.boolean(),
    reload: fc.boolean(),
  });
  fc.assert(
    fc.property(
      scenarios,
      fc.constantFrom(20, 60, 144),
      fc.array(turn, { minLength: 25 }),
      ({ text, script }, hertz, turns) => {
        const plant = plantFrom(text);
        let screen = onScreen(plant, { ...newSave('hash', script.plan), seed: script.seed }, hertz);
        screen.session.start();
        for (const [index, { shift, frames, pause, reload }] of turns.entries()) {
          screen.session.shiftSpeed(shift);
          if (pause) screen.session.togglePause();
          screen.frames(frames);
          if (index < script.commands.length) screen.session.decide(script.commands[index]);
          if (reload) screen = onScreen(plant, readSave(JSON.parse(JSON.stringify(screen.session.toSave()))), hertz);
          screen.session.resume();
        }
        const attempt = screen.finish();
        const again = replay(plant, attempt);
        expect(again.state).toEqual(screen.session.factory.state);
        expect(reportOn(again)).toEqual(attempt.report);
      },
    ),
    { seed: 9, numRuns: 40 },
  );
});

test('the cash alarm sounds once, before the end', () => {
  const { session, frames } = onScreen(plantFrom(caseText('bankrupt')));
  const phases: string[] = [];
  alarmsOf(session).subscribe(() => phases.push(session.phase));
  session.start();
  frames(2000);
  expect([phases, session.factory.state.result]).toEqual([['running'], 'bankrupt']);
});

test('every event has a sentence in the log', () => {
  forScenarios(25, (plant, script) => {
    const events: Parameters<typeof logLine>[1][] = [];
    const factory = replay(plant, script, Infinity, (event) => events.push(event));
    const lines = events.map((event) => logLine(factory, event));
    expect(lines.filter((line) => !/^[A-Z].*\.$/.test(line) || /undefined|NaN/.test(line))).toEqual([]);
  });
});

/** Never edit a sample: each stands for what players have stored. */
const sample = (name: string) => JSON.parse(readFileSync(new URL(`../samples/${name}.json`, import.meta.url), 'utf8'));

test('a save and an attempt of format 1 open whole', () => {
  const plant = plantFrom(JSON.stringify(sample('level-1')));
  const [save, attempt] = [readSave(sample('save-1')), readAttempt(sample('attempt-1'))];
  expect(save.levelHash).toBe(levelHash(plant.level));
  const { session, finish } = onScreen(plant, save);
  expect(session.toSave()).toEqual(save);
  expect(finish()).toEqual(attempt);
  expect(reportOn(replay(plant, attempt))).toEqual(attempt.report);
});

test('a newer or a damaged save is refused in words', () => {
  expect(() => readSave({ ...sample('save-2'), format: 3 })).toThrow('newer version');
  expect(() => readSave({ ...sample('save-1'), snapshot: {} })).toThrow('damaged');
});

test('an attempt of format 2 keeps its answers, and a newer or a damaged one is refused in words', () => {
  const stored = sample('attempt-2');
  expect(readAttempt(stored)).toEqual({ ...readAttempt(sample('attempt-1')), answers: stored.answers });
  expect(() => readAttempt({ ...stored, format: 4 })).toThrow('newer version');
  expect(() => readAttempt({ ...stored, commands: [null] })).toThrow('The attempt is damaged');
});

test('a save of format 2 takes its estimates into an attempt of format 3', () => {
  const plant = plantFrom(JSON.stringify(sample('level-1')));
  const attempt = readAttempt(sample('attempt-3'));
  expect(attempt).toEqual(sample('attempt-3'));
  expect(onScreen(plant, readSave(sample('save-2'))).finish()).toEqual({ ...attempt, answers: [] });
  expect(() => readAttempt({ ...attempt, estimates: [{ question: 'How many?', value: '12' }] })).toThrow('damaged');
});

test('a run opens at the speed of its lesson', () => {
  const plant = plantFrom(edited((level) => (level.lesson = { objective: 'Ship it.', speed: 32 })));
  expect(onScreen(plant).session.speed$.value).toBe(32);
});
