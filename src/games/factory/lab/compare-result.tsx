import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { figure } from '../../../kit/format';
import { Chart, type ChartSeries } from '../../../kit/widgets/chart';
import { Icon } from '../../../kit/widgets/icon';
import { Scroller } from '../../../kit/widgets/scroller';
import { compareRuns, type Comparison, type Difference } from '../analysis/experiments/comparison';
import type { Conditions, Run } from '../analysis/experiments/trials';
import { changesLittle, conclusionOf, dollars, points, signed } from '../analysis/experiments/verdict';
import { summarise } from '../analysis/replications';
import type { Plan } from '../model/format/plan-schema';
import { Explained } from '../ui/terms/explained';
import { IntervalCell, LuckNote, SummaryHead, SummaryRow, useRevealed } from './figures';
import { LateForkNote } from './late-fork-note';

export interface Compared {
  plan: Plan;
  changes: string[];
  conditions: Conditions;
  original: Run[];
  /** Left out when nothing was changed. */
  changed?: Run[];
}

const TONE_ICONS = { good: 'check', bad: 'warning', open: 'info' } as const;

/** Pictures the sentence beside it: is the interval clear of zero? */
function DifferenceBar({ score: { mean, low, high } }: { score: Difference }): JSX.Element {
  const reach = 1.1 * Math.max(-low, high) || 1;
  const at = (value: number): number => 50 + (50 * value) / reach;
  return (
    <div class="lab-gap" aria-hidden="true">
      <div>
        <i style={{ left: `${at(low)}%`, width: `${at(high) - at(low)}%` }} />
        <b style={{ left: `${at(mean)}%` }} />
      </div>
      <span>← Scores less</span>
      <span>No difference</span>
      <span>Scores more →</span>
    </div>
  );
}

function Verdict({ comparison, onAdopt }: { comparison: Comparison; onAdopt: () => void }): JSX.Element {
  const { tone, headline, reasons } = conclusionOf(comparison);
  return (
    <section class={`lab-verdict ${tone}`}>
      <header>
        <h2>
          <Icon name={TONE_ICONS[tone]} /> {headline}
        </h2>
        <button type="button" class={tone === 'good' ? 'button primary' : 'button'} onClick={onAdopt}>
          Adopt this plan
        </button>
      </header>
      <p>
        <Explained text={reasons.join(' ')} />
      </p>
      <DifferenceBar score={comparison.difference.score} />
    </section>
  );
}

function ChangedRows({ comparison: { original, changed, difference } }: { comparison: Comparison }): JSX.Element {
  return (
    <>
      <SummaryRow name="Changed" summary={changed} />
      <tr class="lab-total">
        <th scope="row">Difference</th>
        <IntervalCell range={difference.score} format={signed(dollars)} />
        <IntervalCell range={difference.onTimeRate} format={signed(points)} />
        <td>{signed(figure)(changed.completed - original.completed)}</td>
      </tr>
    </>
  );
}

function scoreSeries({ original, changed }: Compared): ChartSeries[] {
  const x = original.map((_, index) => index + 1);
  const scores = (runs: Run[]): number[] => runs.map(({ score }) => score);
  const before: ChartSeries = { label: 'Original', x, y: scores(original), kind: 'points', colour: 'grey' };
  if (!changed) return [before];
  return [before, { label: 'Changed', x, y: scores(changed), kind: 'points', colour: 'blue', shape: 'diamond' }];
}

interface CompareResultProps {
  result: Compared;
  /** The plan has been edited since. */
  stale: boolean;
  onAdopt: (plan: Plan) => void;
  onFromStart?: (plan: Plan) => void;
}

export function CompareResult({ result, stale, onAdopt, onFromStart }: CompareResultProps): JSX.Element {
  const { plan, changes, conditions, original, changed } = result;
  const comparison = useMemo(() => changed && compareRuns(original, changed), [result]);
  const summary = useMemo(() => summarise(original), [original]);
  const series = useMemo(() => scoreSeries(result), [result]);
  return (
    <div ref={useRevealed(result)} class="lab-result">
      {stale && changed && (
        <p class="note">
          <Icon name="info" />
          <span>You have edited the plan since. These results are for: {changes.join('; ')}.</span>
        </p>
      )}
      {onFromStart && comparison && changesLittle(comparison) && <LateForkNote onFromStart={() => onFromStart(plan)} />}
      {comparison && <Verdict comparison={comparison} onAdopt={() => onAdopt(plan)} />}
      <Scroller label="Results">
        <table class="lab-table" aria-label="Results">
          <SummaryHead first="Plan" />
          <tbody>
            <SummaryRow name="Original" summary={summary} />
            {comparison && <ChangedRows comparison={comparison} />}
          </tbody>
        </table>
      </Scroller>
      <div class="lab-card">
        <Chart
          title="The score in each run"
          series={series}
          x={{ title: 'Run', whole: true, min: 0 }}
          y={{ format: dollars }}
          height={160}
        />
      </div>
      <LuckNote conditions={conditions} />
    </div>
  );
}
