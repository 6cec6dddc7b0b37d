import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Problem } from '../../../kit/arcade/problem';
import { TitleBar } from '../../../kit/arcade/title-bar';
import { figure } from '../../../kit/format';
import type { GamePorts } from '../../../kit/ports';
import { DataTable } from '../../../kit/widgets/data-table';
import { Icon } from '../../../kit/widgets/icon';
import { HANDS_OFF } from '../model/helicopter';
import { DIFFICULTIES, MODES, openRun, type Terms } from '../model/run';
import { SECOND } from '../model/sky';
import { step, takeOff } from '../model/step';
import type { Sight } from '../scene/sight';
import { readBindings } from './bindings';
import { GiveUp } from './dialogs';
import { Guide } from './guide';
import { bestScore, flightsIn, isWorthKeeping, stageReached, type Logbook } from './keeping';
import { KeysDialog } from './keys-dialog';
import { SkyPicture } from './sky-picture';
import { DIFFICULTY_WORDS, MODE_WORDS, STAGE_WORDS, SURVIVAL, termsName } from './words';

const TITLE = 'Blue Sky';

/** A moment of a real flight. */
function poster(from: number): Sight {
  const run = openRun({ mode: 'campaign', difficulty: 'normal', from }, 7);
  takeOff(run);
  while (run.steps < 10.4 * SECOND) {
    const closing = run.steps > 10 * SECOND;
    run.helicopter.safe = 2;
    step(run, { ...HANDS_OFF, across: closing ? 1 : 0, fire: closing, bomb: closing });
  }
  run.helicopter.safe = 0;
  return { run, share: 1, calm: false, poster: true };
}

interface ChoiceProps<T> {
  legend: string;
  options: [value: T, name: string, locked?: boolean][];
  value: T;
  onChange: (value: T) => void;
}

function Choice<T>({ legend, options, value, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <fieldset class="arcade-choice">
      <legend>{legend}</legend>
      {options.map(([one, name, locked]) => (
        <label key={name}>
          <input type="radio" name={legend} checked={one === value} disabled={locked} onChange={() => onChange(one)} />{' '}
          {name}
          {locked && <Icon name="lock" />}
        </label>
      ))}
    </fieldset>
  );
}

export function TitleScreen({
  logbook,
  ports,
  onStart,
}: {
  logbook: Logbook;
  ports: GamePorts;
  onStart: (terms: Terms) => void;
}): JSX.Element {
  const { navigation, preferences } = ports;
  const { save, results, problems } = logbook;
  const { mode = 'campaign', difficulty = 'normal' } = save?.run ?? results.at(-1) ?? {};
  const [terms, setTerms] = useState<Terms>({ mode, difficulty, from: 0 });
  const [dialog, setDialog] = useState<'guide' | 'keys' | 'replace'>();
  const close = (): void => setDialog(undefined);
  const flights = flightsIn(logbook);
  const campaign = terms.mode === 'campaign';
  const sight = useMemo(() => poster(campaign ? terms.from : 1), [campaign, terms.from]);
  const begun = save && save.run.steps > 0 ? save.run : undefined;
  const scores = DIFFICULTIES.map((one) => [
    DIFFICULTY_WORDS[one],
    ...MODES.map((each) => figure(bestScore(flights, { mode: each, difficulty: one }))),
  ]);
  return (
    <div class="arcade bar-page">
      <TitleBar title={TITLE} />
      <main class="arcade-split">
        <div class="arcade-side arcade-stack">
          {problems.map((problem) => (
            <Problem key={problem}>{problem}</Problem>
          ))}
          {begun && (
            <button
              type="button"
              class="button arcade-go bluesky-continue"
              onClick={() => navigation.go('/bluesky/fly')}
            >
              Continue{' '}
              <small>
                {termsName(begun)}: {figure(begun.score)} points
              </small>
            </button>
          )}
          <Choice
            legend="Mode"
            options={MODES.map((one) => [one, MODE_WORDS[one]])}
            value={terms.mode}
            onChange={(one) => setTerms({ ...terms, mode: one })}
          />
          <p>{campaign ? 'Three stages, and a mothership at the end.' : SURVIVAL}</p>
          <Choice
            legend="Difficulty"
            options={DIFFICULTIES.map((one) => [one, DIFFICULTY_WORDS[one]])}
            value={terms.difficulty}
            onChange={(one) => setTerms({ ...terms, difficulty: one })}
          />
          {campaign && (
            <Choice
              legend="Stage, once reached"
              options={STAGE_WORDS.map((_, stage) => [stage, `Stage ${stage + 1}`, stage > stageReached(flights)])}
              value={terms.from}
              onChange={(from) => setTerms({ ...terms, from })}
            />
          )}
          <button
            type="button"
            class={begun ? 'button' : 'button arcade-go'}
            onClick={() => (begun && isWorthKeeping(begun) ? setDialog('replace') : onStart(terms))}
          >
            Start
          </button>
          <div class="arcade-row bluesky-menu">
            <button type="button" class="button" onClick={() => setDialog('guide')}>
              Guide
            </button>
            <button type="button" class="button" onClick={() => setDialog('keys')}>
              Keys
            </button>
            <button type="button" class="button" onClick={() => navigation.go('/break')}>
              Exit
            </button>
          </div>
          <h2>Best scores</h2>
          <DataTable
            label="Best scores"
            columns={['Difficulty', ...MODES.map((one) => MODE_WORDS[one])]}
            rows={scores}
          />
        </div>
        <SkyPicture look={() => sight} label={`A helicopter over ${STAGE_WORDS[sight.run.stage].name}`} />
      </main>
      {dialog === 'guide' && <Guide bindings={readBindings(preferences)} onClose={close} />}
      {dialog === 'keys' && <KeysDialog preferences={preferences} onClose={close} />}
      {dialog === 'replace' && <GiveUp onConfirm={() => onStart(terms)} onClose={close} />}
    </div>
  );
}
