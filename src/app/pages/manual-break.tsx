import type { JSX } from 'preact';

export function BreakRoom(): JSX.Element {
  return (
    <>
      <p>
        The break room’s games are no part of the course, and earn no grade. An assignment may close it until you have
        handed in.
      </p>
      <p>
        In <b>Factory Frenzy</b>, say whether the Trackalizer’s figure is among a room’s tracks, at the same size and
        the same way round. <kbd>←</kbd> is Yes, <kbd>→</kbd> is No and <kbd>Space</kbd> goes on.
      </p>
      <dl>
        <dt>A right Yes</dt>
        <dd>Tears out the figure’s surplus tracks, and lights those that the trains need. Lit tracks are one-way.</dd>
        <dt>A wrong Yes</dt>
        <dd>Brings more surplus track, and stops the trains for the next figure.</dd>
        <dt>No</dt>
        <dd>Changes nothing. Right answers in a row bring larger figures, which can clear more at once.</dd>
        <dt>Cash</dt>
        <dd>
          A train earns it by visiting the six processors of every room in order. Each figure gives the trains the same
          running time, so thinking is free unless you choose a timed shift.
        </dd>
      </dl>
    </>
  );
}
