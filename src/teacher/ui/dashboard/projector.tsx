/** The class's results for the class to see. Its parts are given counts only, and no link leads from it to a name. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FINDING_WORDS } from '../../../games/factory/viewer';
import { counted, figure } from '../../../kit/format';
import type { Course } from '../course';
import { Card, Frame, Note } from '../frame';
import type { Band, Spread, Which } from './spread';
import './projector.css';

const MOST_FINDINGS = 4;
const WHICH_NAMES: [Which, string][] = [
  ['best', 'Best attempts'],
  ['first', 'First attempts'],
];

function Histogram({ bands }: { bands: Band[] }): JSX.Element {
  const tallest = Math.max(1, ...bands.map(({ students }) => students));
  return (
    <ul class="projector-bands">
      {bands.map(({ label, students }) => (
        <li key={label}>
          <div aria-hidden="true">
            <span style={{ height: `${(100 * students) / tallest}%` }} />
          </div>
          {label} <b>{figure(students)}</b>
        </li>
      ))}
    </ul>
  );
}

function Share({ text, count, of }: { text: string; count: number; of: number }): JSX.Element {
  return (
    <li>
      <span>{text}</span>{' '}
      <b>
        {figure(count)} of {figure(of)}
      </b>
      <div aria-hidden="true">
        <span style={{ width: `${(100 * count) / of}%` }} />
      </div>
    </li>
  );
}

function Figures({ spread: { students, bands, findings, estimates } }: { spread: Spread }): JSX.Element {
  if (students === 0) return <Note>No checked attempt at this level counts yet.</Note>;
  return (
    <div class="projector-cards">
      <Card title={`How ${counted(students, 'student')} did`}>
        <Histogram bands={bands} />
        <details class="teach-hint">
          <summary>As a table</summary>
          <table class="teach-table" aria-label="Results">
            <thead>
              <tr>
                <th scope="col">Result</th>
                <th scope="col">Students</th>
              </tr>
            </thead>
            <tbody>
              {bands.map(({ label, students: count }) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  <td>{figure(count)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
        <p class="teach-hint">Each score is measured against the stars of each student’s own variant.</p>
      </Card>
      <div class="teach-stack">
        <Card title="What the debriefs found">
          {findings.length === 0 && <p>Nothing to fault.</p>}
          <ol class="projector-shares">
            {findings.slice(0, MOST_FINDINGS).map(({ kind, students: count }) => (
              <Share key={kind} text={FINDING_WORDS[kind]} count={count} of={students} />
            ))}
          </ol>
        </Card>
        {estimates.length > 0 && (
          <Card title="Estimates that were close enough">
            <ol class="projector-shares">
              {estimates.map(({ question, right, given }) => (
                <Share key={question} text={question} count={right} of={given} />
              ))}
            </ol>
          </Card>
        )}
      </div>
    </div>
  );
}

export interface ProjectorProps {
  course: Course;
  spreadAt: (place: number, which: Which) => Spread;
  /** Students whose work is not in the figures yet. */
  unchecked: number;
}

export function Projector({ course: { assignment, levels, route }, spreadAt, unchecked }: ProjectorProps): JSX.Element {
  const [place, setPlace] = useState(0);
  const [which, setWhich] = useState<Which>('best');
  return (
    <div class="projector">
      <Frame
        title={levels[place].title}
        caption={assignment.title}
        back={route ? ['/teacher/classes', 'Classes'] : ['/teacher', 'Assignments']}
      >
        <div class="teach-row">
          <div class="teach-chips" role="group" aria-label="Level">
            {levels.length > 1 &&
              levels.map(({ title }, at) => (
                <button key={at} type="button" aria-pressed={at === place} onClick={() => setPlace(at)}>
                  {title}
                </button>
              ))}
          </div>
          <div class="teach-chips" role="group" aria-label="Attempts">
            {WHICH_NAMES.map(([name, label]) => (
              <button key={name} type="button" aria-pressed={name === which} onClick={() => setWhich(name)}>
                {label}
              </button>
            ))}
          </div>
        </div>
        {unchecked > 0 && <Note>Not in these figures yet: {counted(unchecked, 'student')}.</Note>}
        <Figures spread={spreadAt(place, which)} />
      </Frame>
    </div>
  );
}
