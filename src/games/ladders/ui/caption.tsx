/** The line under the board: a key to it, or what is on the square that was clicked. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Match } from '../model/match';
import type { Mode } from '../model/options';
import { Lesson } from './lesson';
import { squareWords } from './words';

const KEYS: Record<Mode, string> = {
  tactics: 'Dashed: where the snakes and ladders go next round.',
  shifting: 'The snakes and ladders move after every round.',
  classic: 'Up from a ladder’s foot, down from a snake’s head.',
};

export interface CaptionProps {
  match: Match;
  square: number | undefined;
  turns: readonly number[] | undefined;
}

export function Caption({ match, square, turns }: CaptionProps): JSX.Element {
  const [learning, setLearning] = useState(false);
  const { mode } = match.setup.options;
  const key = turns
    ? `Expected turns left${mode === 'classic' ? '' : ', if the board stood still'}.`
    : KEYS[match.winner === undefined ? mode : 'classic'];
  return (
    <>
      <div class="ladders-caption">
        {square === undefined ? key : `Square ${square}: ${squareWords(match, square)}.`}{' '}
        {turns && (
          <button type="button" class="link" onClick={() => setLearning(true)}>
            How it works
          </button>
        )}
      </div>
      {turns && learning && <Lesson match={match} turns={turns} onClose={() => setLearning(false)} />}
    </>
  );
}
