import { BehaviorSubject, map } from 'rxjs';
import { TestScheduler } from 'rxjs/testing';
import { expect, test } from 'vitest';
import { ticks } from '../../src/kit/ticks';

const virtually: TestScheduler['run'] = (body) =>
  new TestScheduler((actual, wanted) => expect(actual).toEqual(wanted)).run(body);
const always = <T>(value: T) => new BehaviorSubject(value);

test('frames become whole steps at the speed of the moment, and the remainder carries over', () => {
  virtually(({ animate, hot, expectObservable }) => {
    animate('           ---x--x--x--x--x--x');
    const speed$ = hot('1------------4').pipe(map((digit) => Number(digit)));
    const steps$ = ticks({ stepMs: 2, speed$, paused$: always(false) });
    expectObservable(steps$, '^ 19ms !').toBe('------a--b--a--c--c', { a: 1, b: 2, c: 6 });
  });
});

test('a pause asks for no frames, and its time is never played', () => {
  virtually(({ hot, expectObservable, expectSubscriptions }) => {
    const beat$ = hot('  -a-b-c-d-e-f');
    const paused$ = hot('n---y---n').pipe(map((mark) => mark === 'y'));
    const frames$ = beat$.pipe(map((name) => ({ timestamp: 2 * 'abcdef'.indexOf(name) })));
    expectObservable(ticks({ stepMs: 1, speed$: always(1), paused$, frames$ })).toBe('---a-------a', { a: 2 });
    expectSubscriptions(beat$.subscriptions).toBe(['^---!', '--------^']);
  });
});

test('a minute in a hidden tab counts as nothing, and a stall as a quarter of a second', () => {
  virtually(({ cold, expectObservable }) => {
    const frames$ = cold('-abc', { a: { timestamp: 0 }, b: { timestamp: 60_000 }, c: { timestamp: 61_000 } });
    expectObservable(ticks({ stepMs: 10, speed$: always(1), paused$: always(false), frames$ })).toBe('---a', { a: 25 });
  });
});
