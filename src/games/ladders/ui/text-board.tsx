/** The board without its picture. */
import type { JSX } from 'preact';
import { DataTable } from '../../../kit/widgets/data-table';
import { useScrollStop } from '../../../kit/widgets/scroller';
import { isLadder, type Layout } from '../model/board';
import type { Match } from '../model/match';
import { placeWords, reportWords, squareWords } from './words';

/** A six and a token. */
const FURTHEST_MOVE = 7;

function Jumps({ title, layout }: { title: string; layout: Layout }): JSX.Element {
  const list = (ladders: boolean): string =>
    layout
      .filter((jump) => isLadder(jump) === ladders)
      .map(({ from, to }) => `${from} to ${to}`)
      .join(', ');
  return (
    <>
      <h2>{title}</h2>
      <p>Ladders: {list(true)}.</p>
      <p>Snakes: {list(false)}.</p>
    </>
  );
}

export interface TextBoardProps {
  match: Match;
  names: readonly string[];
  /** Expected turns by square, while they are shown. */
  turns: readonly number[] | undefined;
}

export function TextBoard({ match, names, turns }: TextBoardProps): JSX.Element {
  const { size, mode } = match.setup.options;
  const { square } = match.counters[match.turn];
  const ahead = Array.from({ length: Math.min(FURTHEST_MOVE, size - square) }, (_, index) => square + index + 1);
  const title = `Ahead of ${names[match.turn]}, who is ${placeWords(match, square)}`;
  return (
    <section ref={useScrollStop()} class="ladders-text" aria-label="The board">
      <h2>Counters</h2>
      <p>
        Home is square {size}. {reportWords(match, names)}
      </p>
      <Jumps title="This round" layout={match.layout} />
      {mode === 'tactics' && <Jumps title="Next round" layout={match.coming} />}
      {match.winner === undefined && ahead.length > 0 && (
        <>
          <h2>{title}</h2>
          <DataTable
            wordy
            label={title}
            columns={['Steps', 'Square', 'What is there', ...(turns ? ['Expected turns'] : [])]}
            rows={ahead.map((each) => [
              each - square,
              each,
              squareWords(match, each),
              ...(turns ? [turns[each].toFixed(1)] : []),
            ])}
          />
        </>
      )}
    </section>
  );
}
