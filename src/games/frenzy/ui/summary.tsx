import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Problem } from '../../../kit/arcade/problem';
import { toCsv } from '../../../kit/csv';
import { download } from '../../../kit/download';
import { counted, listed, money } from '../../../kit/format';
import { Chart, type ChartSeries } from '../../../kit/widgets/chart';
import { Icon } from '../../../kit/widgets/icon';
import { Stars } from '../../../kit/widgets/stars';
import { useHeading } from '../../../kit/widgets/use-heading';
import type { Result } from '../model/records';
import { starsFor } from '../model/score';
import { TRIAL_MS } from '../model/shift';
import { isRight } from '../model/trial';
import { AnswersCard } from './answers-card';
import './summary.css';
import { trialRows } from './trial-rows';
import { termsName } from './words';

const HEADLINES = ['No star this time', 'A fair shift', 'A good shift', 'A brilliant shift'];
const MINUTE_MS = 60_000;

function output(shipped: number[], untilMs: number): Pick<ChartSeries, 'x' | 'y' | 'kind'> {
  const moments = [...new Set([0, ...shipped, untilMs])];
  const y = moments.map((moment) => shipped.filter((at) => at <= moment).length);
  return { x: moments.map((ms) => ms / MINUTE_MS), y, kind: 'step' };
}

function seriesOf({
  shipped,
  factoryMs,
  perfectShipped,
  trials,
  log,
}: Result): Record<'output' | 'times', ChartSeries[]> {
  const times = (right: boolean): Pick<ChartSeries, 'x' | 'y' | 'kind'> => {
    const numbers = [...log.keys()].filter((at) => log[at].answer !== 'none' && isRight(log[at]) === right);
    return { x: numbers.map((at) => at + 1), y: numbers.map((at) => log[at].responseMs / 1000), kind: 'points' };
  };
  const answers: ChartSeries[] = [
    { label: 'Right', colour: 'green', shape: 'circle', ...times(true) },
    { label: 'Wrong', colour: 'red', shape: 'cross', ...times(false) },
  ];
  return {
    output: [
      { label: 'You', colour: 'blue', ...output(shipped, factoryMs) },
      { label: 'With no mistakes', colour: 'grey', dashed: true, ...output(perfectShipped, trials * TRIAL_MS) },
    ],
    times: answers.filter(({ x }) => x.length > 0),
  };
}

function ending({ clean, trials, log }: Result): string {
  const spare = counted(trials - log.length, 'figure');
  if (log.length === trials) return clean ? 'You cleaned the last room with the last figure.' : '';
  return clean ? `You cleaned every room with ${spare} to spare.` : `The clock ran out with ${spare} to go.`;
}

export interface SummaryProps {
  result: Result;
  /** Why it was not kept. */
  problem?: string;
  onAgain: () => void;
}

export function Summary({ result, problem, onAgain }: SummaryProps): JSX.Element {
  const { cash, targets, shipped, workInProcess, log } = result;
  const stars = starsFor(cash, targets);
  const series = useMemo(() => seriesOf(result), [result]);
  const heading = useHeading(termsName(result));
  return (
    <div class="frenzy bar-page">
      <header>
        <a class="bar-button wordy" href="#/frenzy">
          <Icon name="back" /> Factory Frenzy
        </a>
        <h1 ref={heading} tabIndex={-1}>
          Shift report: {termsName(result)}
        </h1>
        <button
          type="button"
          class="bar-button wordy"
          onClick={() => download('factory-frenzy-trials.csv', toCsv(trialRows(result)), 'text/csv')}
        >
          <Icon name="download" /> Trials as CSV
        </button>
        <button type="button" class="bar-button wordy lit" onClick={onAgain}>
          Play again
        </button>
      </header>
      <main tabIndex={0}>
        <div class="frenzy-summary">
          {problem !== undefined && <Problem>This result is not saved. {problem}</Problem>}
          <section class="frenzy-card frenzy-headline" aria-label="Result">
            <Stars count={stars} />
            <div>
              <h2>
                {HEADLINES[stars]}: you earned {money(cash)}
              </h2>
              <p>
                {money(cash - workInProcess)} for {counted(shipped.length, 'finished product')}, and{' '}
                {money(workInProcess)} for work still on the trains. You got {log.filter(isRight).length} of{' '}
                {log.length} right. {ending(result)}
              </p>
              <p>
                One, two and three stars took {listed(targets.map(money))}, going by what these rooms make with no
                mistakes.
              </p>
            </div>
          </section>
          <p class="frenzy-disclaimer">
            This is a game, not an assessment. The figures grow and shrink with your answers and there are few of them,
            so these numbers say nothing about your abilities.
          </p>
          <AnswersCard log={log} />
          <section class="frenzy-card" aria-label="Charts">
            <Chart
              title="Output over time"
              series={series.output}
              x={{ title: 'Factory minutes' }}
              y={{ title: 'Products', min: 0, whole: true }}
              height={200}
            />
            {series.times.length > 0 && (
              <Chart
                title="Response times"
                series={series.times}
                x={{ title: 'Figure', whole: true, min: 0, max: log.length + 1 }}
                y={{ title: 'Seconds', min: 0 }}
                height={140}
              />
            )}
          </section>
        </div>
      </main>
    </div>
  );
}
