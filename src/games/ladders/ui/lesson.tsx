/** Where the expected turns come from. */
import type { JSX } from 'preact';
import { DataTable } from '../../../kit/widgets/data-table';
import { Dialog } from '../../../kit/widgets/dialog';
import { restFrom } from '../model/board';
import { successors } from '../model/markov';
import type { Match } from '../model/match';
import type { Mode } from '../model/options';
import { jumpWords } from './words';

const ASSUMPTIONS: Record<Mode, string> = {
  classic:
    'This board never changes, so the figures are exact. They are averages: any one game may be much shorter or longer.',
  shifting:
    'The figures pretend that this round’s board stays put. It will not, so they are only a guide, and they are worked out afresh each round.',
  tactics:
    'The figures pretend that this round’s board stays put, that you always take the better of two dice, and that you spend no token. The board will move, so they are only a guide: the dashed outlines tell you more.',
};

export interface LessonProps {
  match: Match;
  turns: readonly number[];
  onClose: () => void;
}

export function Lesson({ match: { setup, layout, counters, turn }, turns, onClose }: LessonProps): JSX.Element {
  const { options } = setup;
  const here = counters[turn].square;
  // A counter may be home, or about to be carried off.
  const square = here === options.size ? 0 : restFrom(layout, here);
  const leads = successors(options, layout, square);
  const rows = turns.map((left, each) => {
    const to = restFrom(layout, each);
    return [to === each ? each : `${each}, ${jumpWords({ from: each, to })}`, left.toFixed(4)];
  });
  return (
    <Dialog wide title="Expected turns: a Markov chain" onClose={onClose}>
      <div class="ladders-lesson">
        <p>
          Where you go next depends only on the square that you are on, and not on how you got there. A process like
          that is a <b>Markov chain</b>. Engineers use them for queues, stock and machines that break down.
        </p>
        <p>From home, you need no more turns. From any other square:</p>
        <p class="ladders-formula">turns left = 1 + the average of the turns left from wherever this turn may end</p>
        <p>That is one equation for each square. Solving them all together gives the figures on the board.</p>
        <h3>Check it on square {square}</h3>
        <DataTable
          label={`The six faces, from square ${square}`}
          columns={['Die', ...leads.map((_, index) => String(index + 1))]}
          rows={[
            ['Ends on', ...leads],
            ['Turns left', ...leads.map((next) => turns[next].toFixed(2))],
          ]}
        />
        <p>
          {options.mode === 'tactics'
            ? 'With two dice you take the better, so the lowest of these counts 11 times in 36, and the others 9, 7, 5, 3 and 1. That average'
            : 'Each face is as likely as another. Their average'}{' '}
          is {(turns[square] - 1).toFixed(2)}. Add this turn, and you have <b>{turns[square].toFixed(2)}</b>.
        </p>
        <h3>What it assumes</h3>
        <p>{ASSUMPTIONS[options.mode]} They count one player’s turns, whatever the others do.</p>
        <h3>Every square</h3>
        <DataTable wordy label="Expected turns from each square" columns={['Square', 'Turns left']} rows={rows} />
      </div>
    </Dialog>
  );
}
