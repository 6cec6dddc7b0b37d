import { Subject } from 'rxjs';
import { expect, test } from 'vitest';
import { cashOf, perfectShift, rightAnswer } from '../../../src/games/frenzy/model/score';
import { TRIAL_MS, busiestRoom, openShift } from '../../../src/games/frenzy/model/shift';
import { Session } from '../../../src/games/frenzy/ui/session';

function aSession({ hertz = 60, timed = false, calm = false } = {}) {
  const frames$ = new Subject<{ timestamp: number }>();
  const session = new Session(openShift(5, { rooms: 3, timed }), { calm: () => calm, frames$ });
  let timestamp = 0;
  const frameAfter = (ms: number) => frames$.next({ timestamp: (timestamp += ms) });
  const wait = (ms: number) => {
    for (let frame = 0; frame <= (ms * hertz) / 1000; frame++) frameAfter(1000 / hertz);
  };
  session.hold(false);
  return { session, shift: session.shift, frames$, frameAfter, wait };
}

test.each([{ hertz: 20 }, { hertz: 60 }, { hertz: 144 }, { calm: true }])(
  'the same answers give the same shift with %o',
  (setting) => {
    const { session, shift, wait } = aSession(setting);
    while (shift.phase !== 'over') {
      wait(700);
      if (session.asking) session.answer(rightAnswer(shift));
      else if (shift.phase === 'choosing') session.chooseRoom(busiestRoom(shift));
      else if (shift.phase === 'shown') session.goOn();
    }
    const perfect = perfectShift(shift);
    expect([shift.shipped, cashOf(shift)]).toEqual([perfect.shipped, cashOf(perfect)]);
  },
);

test('a quick answer takes effect only after the rest of its time has run, and a second one is ignored', () => {
  const { session, shift, wait } = aSession();
  wait(2000);
  session.answer('no');
  wait(200);
  session.answer('yes');
  expect(shift.log).toEqual([]);
  expect(shift.railway.now).toBeGreaterThan(6000);
  wait(300);
  expect([shift.phase, shift.railway.now]).toEqual(['shown', TRIAL_MS]);
  expect(shift.log).toMatchObject([{ answer: 'no', responseMs: expect.closeTo(2000, -2) }]);
});

test('no frames are asked for while it is held, or once an answer has been shown', () => {
  const { session, shift, frames$, wait } = aSession({ timed: true });
  session.hold(true);
  session.answer('yes');
  expect([frames$.observed, session.pending]).toEqual([false, undefined]);
  session.hold(false);
  wait(15_100);
  expect([shift.log.at(0)?.answer, frames$.observed]).toEqual(['none', true]);
  wait(1100);
  expect(frames$.observed).toBe(false);
});

test('a minute in a hidden tab costs a timed trial nothing', () => {
  const { shift, frameAfter } = aSession({ timed: true });
  frameAfter(0);
  frameAfter(60_000);
  expect(shift.lookedMs).toBe(0);
});
