/** Long work that can be put down and picked up again. Each pause gives the share done so far, from 0 to 1. */
export type Steps<Result> = Generator<number, Result, undefined>;

/** Does all of the work at once. */
export function toEnd<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** `steps` as the piece numbered `index`, from 0, of `count` equal ones. */
export function* asPiece<Result>(index: number, count: number, steps: Steps<Result>): Steps<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield (index + step.value) / count;
  }
}
