import type { JSX } from 'preact';

export function BreakRoom(): JSX.Element {
  return (
    <>
      <p>
        The break room’s games are no part of the course, and earn no grade. An assignment may close it until you have
        handed in or sent your work. In each of them, <kbd>Esc</kbd> or <kbd>P</kbd> pauses, and an unfinished game is
        saved.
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
      <p>
        <b>Snakes and Ladders</b> is for two to four players: people or bots on one PC, or classmates online.{' '}
        <kbd>Space</kbd> rolls, and <kbd>←</kbd>, <kbd>→</kbd> and <kbd>Enter</kbd> choose a move.
      </p>
      <dl>
        <dt>Tactics</dt>
        <dd>Roll two dice and choose one. You have two tokens, each of which changes a die by one.</dd>
        <dt>Shifting</dt>
        <dd>
          The snakes and ladders move after every round, and in Tactics dashed outlines show where to. One that moves
          onto your counter carries it.
        </dd>
        <dt>Expected turns</dt>
        <dd>Shows how far each square is from home, and why the board is a Markov chain.</dd>
        <dt>Text view</dt>
        <dd>Gives the board in words.</dd>
      </dl>
      <p>
        In <b>Sheepdog</b>, get every sheep into a pen before the dog runs out of leaps. The arrows set the dog running,{' '}
        <kbd>Space</kbd> halts it and <kbd>P</kbd> pauses. Sheep run away from the dog, so go wide, get behind them, and
        halt whenever they are going the right way. <b>Design a level</b> makes a pasture of your own, which you can
        share as a link.
      </p>
      <p>
        In <b>Blue Sky</b>, the arrows fly, <kbd>Z</kbd> shoots at aircraft, <kbd>X</kbd> bombs the ground and{' '}
        <kbd>Esc</kbd> pauses. Catch the crates for more rounds and bombs. Its <b>Guide</b> shows each enemy, and{' '}
        <b>Keys</b> changes the keys.
      </p>
    </>
  );
}
