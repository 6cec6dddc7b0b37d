import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Problem } from '../../../kit/arcade/problem';
import { TitleBar } from '../../../kit/arcade/title-bar';
import { counted } from '../../../kit/format';
import { DataTable } from '../../../kit/widgets/data-table';
import { Icon } from '../../../kit/widgets/icon';
import { openMatch } from '../model/match';
import { DEFAULT_OPTIONS, type Options } from '../model/options';
import { standings, type Player } from '../model/records';
import { stillSight } from '../scene/sight';
import { BoardCanvas } from './board-canvas';
import { GiveUp } from './give-up';
import type { Records } from './keeping';
import './ladders.css';
import { OptionsFields } from './options-fields';
import { DEFAULT_PLAYERS, named } from './seating';
import { SeatsFields } from './seats-fields';
import './title.css';
import { optionsName } from './words';

const TITLE = 'Snakes and Ladders';
const SAMPLE_SEED = 4;

export interface TitleProps {
  records: Records;
  onContinue: () => void;
  onStart: (options: Options, players: Player[]) => void;
}

export function TitleScreen({ records: { save, results, problems }, onContinue, onStart }: TitleProps): JSX.Element {
  const [options, setOptions] = useState(save?.setup.options ?? results.at(-1)?.options ?? DEFAULT_OPTIONS);
  const [players, setPlayers] = useState((save ?? results.at(-1))?.players ?? DEFAULT_PLAYERS);
  const [replacing, setReplacing] = useState(false);
  const seats = players.length;
  const sample = useMemo(
    () => stillSight(openMatch({ options, seats, seed: SAMPLE_SEED, first: 0 })),
    [options, seats],
  );
  const start = (): void => onStart(options, named(players));
  const record = standings(results).map(({ name, won, played }) => [name, won, played]);
  return (
    <div class="ladders ladders-title bar-page">
      <TitleBar title={TITLE}>
        <a class="bar-button wordy" href="#/ladders/online">
          <Icon name="people" /> Play online
        </a>
      </TitleBar>
      <main>
        <div class="ladders-setup">
          {problems.map((problem) => (
            <Problem key={problem}>{problem}</Problem>
          ))}
          {save && (
            <button type="button" class="button ladders-go" onClick={onContinue}>
              Continue{' '}
              <small>
                {optionsName(save.setup.options)}: {counted(save.moves.length, 'move')} in
              </small>
            </button>
          )}
          <OptionsFields options={options} onChange={setOptions} />
          <SeatsFields players={players} onChange={setPlayers} />
          <button
            type="button"
            class={save ? 'button' : 'button ladders-go'}
            onClick={save ? () => setReplacing(true) : start}
          >
            Start a game
          </button>
          {record.length > 0 && (
            <>
              <h2>Record of wins</h2>
              <DataTable label="Record of wins" columns={['Player', 'Won', 'Played']} rows={record} />
            </>
          )}
        </div>
        <BoardCanvas look={() => sample} label={`A board for ${optionsName(options)}`} />
      </main>
      {replacing && <GiveUp onConfirm={start} onClose={() => setReplacing(false)} />}
    </div>
  );
}
