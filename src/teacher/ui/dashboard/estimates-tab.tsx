import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { versionOf, type EstimateCheck } from '../../../games/factory/headless';
import { figure, percent } from '../../../kit/format';
import { Icon } from '../../../kit/widgets/icon';
import { Scroller } from '../../../kit/widgets/scroller';
import type { Standing } from '../../grading/standing';
import type { Course } from '../course';
import { Card, Note } from '../frame';
import { studentRoute } from './bits';

function verdictOn({ given, expected, right }: EstimateCheck): string {
  if (given === null) return 'None given';
  if (right) return 'Close enough';
  const way = given > expected ? 'high' : 'low';
  return expected === 0 ? `Too ${way}` : `${percent(Math.abs(given / expected - 1))} too ${way}`;
}

export function EstimatesTab({ course, standings }: { course: Course; standings: Standing[] }): JSX.Element {
  const [current, setCurrent] = useState(0);
  const asked = course.levels.flatMap((level, place) =>
    versionOf(level, undefined).estimates.map((estimate, index) => ({ level, place, index, estimate })),
  );
  if (asked.length === 0) return <Note>These levels ask for no estimates.</Note>;
  const { place, index, estimate } = asked[current];
  const replies = standings.flatMap((standing) => {
    const { estimates, variant } = standing.levels[place];
    return index < estimates.length ? { standing, variant, check: estimates[index] } : [];
  });
  const right = replies.filter(({ check }) => check.right).length;
  return (
    <>
      <div class="teach-chips" role="group" aria-label="Estimate">
        {asked.map((one, at) => (
          <button key={at} type="button" aria-pressed={at === current} onClick={() => setCurrent(at)}>
            {one.level.title} {one.index + 1}
          </button>
        ))}
      </div>
      <Card title={estimate.question}>
        <p class="teach-hint">
          {figure(right)} of {figure(replies.length)} are within {percent(estimate.tolerance)} of their own variant’s
          answer. These are marked for you.
        </p>
        <Scroller label="Table of estimates">
          <table class="teach-table" aria-label="Estimates">
            <thead>
              <tr>
                <th>Student</th>
                <th class="teach-figure">Variant</th>
                <th class="teach-figure">Given</th>
                <th class="teach-figure">Expected{estimate.unit && ` (${estimate.unit})`}</th>
                <th>Result</th>
              </tr>
            </thead>
            <tbody>
              {replies.map(({ standing: { key, student }, variant, check }) => (
                <tr key={key}>
                  <th scope="row">
                    <a href={`#${studentRoute(course, key)}`}>{student.name}</a>
                  </th>
                  <td class="teach-figure">{variant}</td>
                  <td class="teach-figure">{check.given !== null && figure(check.given)}</td>
                  <td class="teach-figure">{figure(check.expected)}</td>
                  <td>
                    <Icon name={check.right ? 'check' : 'close'} /> {verdictOn(check)}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      </Card>
    </>
  );
}
