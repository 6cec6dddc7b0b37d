import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Problem } from '../../../kit/arcade/problem';
import { TitleBar } from '../../../kit/arcade/title-bar';
import { takeFocus } from '../../../kit/focus';
import { minutesAndSeconds, money } from '../../../kit/format';
import { Confirm } from '../../../kit/widgets/confirm';
import { Stars } from '../../../kit/widgets/stars';
import { dateAndTime } from '../../../kit/date-and-time';
import { CLOCK_MS_A_TRIAL, ROOM_COUNTS, TRIALS_A_ROOM, TRIAL_MS, look, openShift, type Terms } from '../model/shift';
import { REVEAL_MS, type Sight } from '../scene/sight';
import { Floor } from './floor';
import type { PastShift, Records } from './keeping';
import './title.css';
import { termsName } from './words';

function sample(): Sight {
  const shift = openShift(12, { rooms: 3, timed: false });
  look(shift, 7000);
  return { shift, revision: 0, shownMs: REVEAL_MS, held: false };
}

function PastShifts({ past }: { past: PastShift[] }): JSX.Element {
  return (
    <section class="frenzy-past" aria-label="Your shifts">
      <h2>Your shifts</h2>
      <ul>
        {past.map(({ id, finishedAt, stars, result }) => (
          <li key={id}>
            <a href={`#/frenzy/results/${id}`}>{dateAndTime(finishedAt)}</a>
            <span>{termsName(result)}</span>
            <Stars count={stars} />
            <b>{money(result.cash)}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

export interface TitleProps {
  records: Records;
  practised: boolean;
  go: (route: string) => void;
  onStart: (terms: Terms) => void;
}

export function TitleScreen({ records: { save, past, problems }, practised, go, onStart }: TitleProps): JSX.Element {
  const last = save?.shift ?? past.at(0)?.result;
  const [terms, setTerms] = useState<Terms>({ rooms: last?.rooms ?? ROOM_COUNTS[0], timed: last?.timed ?? false });
  const [replacing, setReplacing] = useState(false);
  const [sight] = useState(sample);
  const first = save ? 'continue' : last || practised ? 'start' : 'practise';
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => takeFocus(panel.current?.querySelector<HTMLElement>('.arcade-go')), []);
  const button = (name: typeof first, label: string, onClick: () => void): JSX.Element => (
    <button type="button" class={name === first ? 'button arcade-go' : 'button'} onClick={onClick}>
      {label}
    </button>
  );
  const trials = terms.rooms * TRIALS_A_ROOM;
  const alike = past.filter(({ result }) => termsName(result) === termsName(terms));

  return (
    <div class="frenzy frenzy-title bar-page">
      <TitleBar title="Factory Frenzy" />
      <main class="arcade-split">
        <div ref={panel} class="arcade-side arcade-stack">
          <p>
            The construction bots have laid far too much monorail, and the trains are lost. Say whether the
            Trackalizer’s figure is really in the tracks, and the bots will tear the surplus out.
          </p>
          {problems.map((problem) => (
            <Problem key={problem}>{problem}</Problem>
          ))}
          {save &&
            button('continue', `Continue: ${save.shift.log.length} of ${save.shift.trials} answered`, () =>
              go('/frenzy/shift'),
            )}
          <fieldset class="arcade-choice">
            <legend>Rooms</legend>
            {ROOM_COUNTS.map((rooms) => (
              <label key={rooms}>
                <input
                  type="radio"
                  name="frenzy-rooms"
                  checked={terms.rooms === rooms}
                  onChange={() => setTerms({ ...terms, rooms })}
                />{' '}
                {rooms}
              </label>
            ))}
            <label>
              <input
                type="checkbox"
                checked={terms.timed}
                onChange={() => setTerms({ ...terms, timed: !terms.timed })}
              />{' '}
              Timed
            </label>
          </fieldset>
          <p class="frenzy-terms" aria-live="polite">
            Up to {trials} figures
            {terms.timed
              ? ` in ${minutesAndSeconds(trials * CLOCK_MS_A_TRIAL)}: ${CLOCK_MS_A_TRIAL / 1000} seconds each on average, and ${TRIAL_MS / 1000} at most.`
              : '. There is no clock: only your answers count.'}
            {alike.length > 0 && ` Your best is ${money(Math.max(...alike.map(({ result }) => result.cash)))}.`}
          </p>
          <div class="frenzy-starts">
            {button('start', 'Start a shift', () => (save ? setReplacing(true) : onStart(terms)))}
            {button('practise', 'Practise', () => go('/frenzy/practice'))}
          </div>
          {past.length > 0 && <PastShifts past={past} />}
        </div>
        <Floor sight={sight} label="A room full of monorail, and the Trackalizer showing a figure" />
      </main>
      {replacing && (
        <Confirm
          title="Give up your unfinished shift?"
          action="Start a new one"
          onConfirm={() => onStart(terms)}
          onClose={() => setReplacing(false)}
        >
          <p>A new shift takes its place.</p>
        </Confirm>
      )}
    </div>
  );
}
