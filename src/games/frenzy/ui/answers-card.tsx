/** The player's answers, as signal detection theory sorts them. */
import type { JSX } from 'preact';
import { detectionOf, medianResponseMs, trialsWith, type Detection } from '../model/detection';
import type { Outcome, TrialRecord } from '../model/trial';
import { OUTCOME_NAMES } from './words';

const MEANINGS: [Outcome, string][] = [
  ['hit', 'Yes, and it was there'],
  ['miss', 'No, but it was there'],
  ['false-alarm', 'Yes, but it was not'],
  ['correct-rejection', 'No, and it was not'],
  ['out-of-time', 'No answer'],
];

/** A criterion nearer to 0 than this is within the noise of one shift. */
const NO_LEANING = 0.25;

function signed(value: number): string {
  const digits = Math.abs(value).toFixed(2);
  return value < 0 && Number(digits) > 0 ? `−${digits}` : digits;
}

function leaning({ criterion }: Detection): string {
  if (Math.abs(criterion) < NO_LEANING) return 'You favoured neither.';
  return criterion < 0
    ? 'In doubt you said Yes, which is the costlier mistake here.'
    : 'In doubt you said No, which is the cheaper mistake here.';
}

export function AnswersCard({ log }: { log: TrialRecord[] }): JSX.Element {
  const detection = detectionOf(log);
  const rows = MEANINGS.map(([outcome, meaning]) => ({ outcome, meaning, trials: trialsWith(log, outcome) })).filter(
    ({ outcome, trials }) => outcome !== 'out-of-time' || trials.length > 0,
  );
  return (
    <section class="frenzy-card" aria-label="Your answers">
      <h2>Your answers</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">Outcome</th>
            <th scope="col">Figures</th>
            <th scope="col">Median time</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ outcome, meaning, trials }) => {
            const median = outcome === 'out-of-time' ? undefined : medianResponseMs(trials);
            return (
              <tr key={outcome}>
                <th scope="row">
                  {OUTCOME_NAMES[outcome]} <small>{meaning}</small>
                </th>
                <td>{trials.length}</td>
                <td>{median === undefined ? '–' : `${(median / 1000).toFixed(1)} s`}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {detection ? (
        <dl class="frenzy-detection">
          <dt>
            Sensitivity d′ <b>{signed(detection.sensitivity)}</b>
          </dt>
          <dd>
            How well you told present figures from absent ones. Guessing gives about 0, and five right in six about 2.
          </dd>
          <dt>
            Criterion <b>{signed(detection.criterion)}</b>
          </dt>
          <dd>Below 0 leans to Yes, and above 0 to No. {leaning(detection)}</dd>
        </dl>
      ) : (
        <p>Sensitivity d′ and the criterion need an answer to a present figure and to an absent one.</p>
      )}
    </section>
  );
}
