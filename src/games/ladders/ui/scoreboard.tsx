/** Where everyone stands, and how they got there. */
import type { JSX } from 'preact';
import { counted } from '../../../kit/format';
import { useScrollStop } from '../../../kit/widgets/scroller';
import { TOKENS, type Match } from '../model/match';
import { CounterIcon } from './counter-icon';
import { placeWords } from './words';

/** A long game's earlier moves are of no use to anyone, and would slow the page. */
const MOVES_LISTED = 40;

export interface PlayersProps {
  match: Match;
  names: readonly string[];
  /** The seat of a player who has the screen to themselves. */
  own: number | undefined;
  /** Expected turns by square, which a counter may hide on the board. */
  turns: readonly number[] | undefined;
}

export function Players({ match, names, own, turns }: PlayersProps): JSX.Element {
  const { mode, wins: needed } = match.setup.options;
  return (
    <ul class="ladders-players" aria-label="Players">
      {match.counters.map(({ square, tokens, wins, dropped }, seat) => (
        <li key={seat} aria-current={seat === (match.winner ?? match.turn)}>
          <CounterIcon seat={seat} />
          <b>
            {names[seat]}
            {seat === own && names[seat] !== 'You' && ' (you)'}
          </b>{' '}
          <span>
            {dropped ? 'is out' : placeWords(match, square)}
            {turns && !dropped && turns[square] > 0 && `, ${turns[square].toFixed(1)} turns to go`}
          </span>{' '}
          {mode === 'tactics' && (
            <span
              class="ladders-tokens"
              role="img"
              aria-label={counted(tokens, 'token')}
              title={counted(tokens, 'token')}
            >
              {Array.from({ length: TOKENS }, (_, token) => (
                <i key={token} class={token < tokens ? '' : 'spent'} />
              ))}
            </span>
          )}{' '}
          {needed > 1 && <span class="ladders-wins">{counted(wins, 'win')}</span>}
        </li>
      ))}
    </ul>
  );
}

export function MoveLog({ log }: { log: readonly string[] }): JSX.Element {
  const lines = [...log.entries()].slice(-MOVES_LISTED).reverse();
  return (
    <section ref={useScrollStop()} class="ladders-log" aria-label="Moves">
      <ol reversed start={log.length}>
        {lines.map(([at, words]) => (
          <li key={at}>{words}</li>
        ))}
      </ol>
    </section>
  );
}
