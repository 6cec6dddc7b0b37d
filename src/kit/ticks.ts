/** The one clock of every game: frames in, whole fixed steps out. */
import {
  EMPTY,
  defer,
  distinctUntilChanged,
  filter,
  map,
  pairwise,
  switchMap,
  withLatestFrom,
  animationFrames,
  type MonoTypeOperatorFunction,
  type Observable,
} from 'rxjs';

/** A longer gap between frames is a stall, and must not make the game jump. */
const LONGEST_FRAME_MS = 250;
/** After a gap this long, the tab or the frame was hidden or the PC asleep, and no time has been played at all. */
const ABSENCE_MS = 2000;

/** Real milliseconds between frames. */
export function frameGaps(frames$: Observable<{ timestamp: number }> = animationFrames()): Observable<number> {
  return frames$.pipe(
    pairwise(),
    map(([last, next]) => next.timestamp - last.timestamp),
    map((gap) => (gap < 0 || gap > ABSENCE_MS ? 0 : Math.min(gap, LONGEST_FRAME_MS))),
  );
}

/** Lets go of the source while paused, so that a paused game asks for no frames at all. */
export function pausedBy<T>(paused$: Observable<boolean>): MonoTypeOperatorFunction<T> {
  return (source$) =>
    paused$.pipe(
      distinctUntilChanged(),
      switchMap((paused) => (paused ? EMPTY : source$)),
    );
}

export function atSpeed(speed$: Observable<number>): MonoTypeOperatorFunction<number> {
  return (gaps$) =>
    gaps$.pipe(
      withLatestFrom(speed$),
      map(([gap, speed]) => gap * speed),
    );
}

/** How many whole steps each frame brings; the remainder carries over to the next. */
export function inSteps(stepMs: number): MonoTypeOperatorFunction<number> {
  return (gaps$) =>
    defer(() => {
      let owed = 0;
      return gaps$.pipe(
        map((gap) => {
          owed += gap;
          const steps = Math.floor(owed / stepMs + 1e-9);
          owed -= steps * stepMs;
          return steps;
        }),
        filter((steps) => steps > 0),
      );
    });
}

export interface TickOptions {
  /** Real milliseconds in one step at a speed of 1. */
  stepMs: number;
  speed$: Observable<number>;
  paused$: Observable<boolean>;
  /** The browser's animation frames, unless a test gives its own. */
  frames$?: Observable<{ timestamp: number }>;
}

/** Emits, at most once a frame, the number of steps to play. */
export function ticks({ stepMs, speed$, paused$, frames$ }: TickOptions): Observable<number> {
  return frameGaps(frames$).pipe(pausedBy(paused$), atSpeed(speed$), inSteps(stepMs));
}
