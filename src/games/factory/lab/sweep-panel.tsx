/** Predict the best value of one decision, then try them all. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { figure } from '../../../kit/format';
import { Stepper } from '../../../kit/widgets/stepper';
import { curveOf, textbookValue, valueName } from '../analysis/experiments/curve';
import { unitToAdd } from '../analysis/experiments/curve-words';
import { rangeProblem, withinReach, type Range } from '../analysis/experiments/sweep-values';
import { textbookAnswer } from '../analysis/textbook/textbook';
import { openLevers } from '../model/controls';
import type { Lever } from '../model/levers';
import type { Bench } from './bench';
import { RunBar } from './run-bar';
import { SweepResult, type Swept } from './sweep-result';
import { useTask } from './use-task';

function LeverSweep({ bench, lever }: { bench: Bench; lever: Lever }): JSX.Element {
  const { plant, plan, changes, conditions, seal } = bench;
  const task = useTask();
  /** `null` predicts that none is best. */
  const [prediction, setPrediction] = useState<number | null>();
  const [range, setRange] = useState<Partial<Range>>({});
  const [result, setResult] = useState<Swept>();
  const limits = { min: lever.least, max: lever.most, eager: true };
  const present = lever.valueIn(plan);
  const most = [figure(lever.most), unitToAdd(lever)].filter(Boolean).join(' ');
  const best = result?.curve.best?.value;

  function start(within: Partial<Range>): void {
    if (prediction === undefined) return;
    const answer = seal === undefined ? textbookAnswer(plant, plan, lever.id) : undefined;
    const request = { ...within, prediction, textbook: textbookValue(answer) };
    setRange(within);
    task.start(
      { name: 'sweep', level: plant.level, input: { plan, leverId: lever.id, request, conditions } },
      (sweep) =>
        setResult({ lever, plan, changes, conditions, prediction, answer, seal, curve: curveOf(sweep, answer) }),
    );
  }

  return (
    <>
      <div class="lab-fields">
        <div>
          <Stepper
            {...limits}
            label="Your prediction"
            hint={`What will score best? Pick from ${figure(lever.least)} to ${most}. The plan has ${valueName(lever, present)}.`}
            value={prediction ?? undefined}
            first={present ?? lever.least}
            disabled={prediction === null}
            onChange={setPrediction}
          />
          {lever.optional && (
            <label class="lab-none">
              <input
                type="checkbox"
                checked={prediction === null}
                onChange={({ currentTarget }) => setPrediction(currentTarget.checked ? null : undefined)}
              />
              I predict “{valueName(lever, null)}”
            </label>
          )}
        </div>
        <div class="lab-range">
          <Stepper
            {...limits}
            label="From"
            value={range.from}
            empty="auto"
            first={result?.curve.from ?? lever.least}
            onChange={(from) => setRange({ ...range, from })}
          />
          <Stepper
            {...limits}
            label="To"
            value={range.to}
            empty="auto"
            first={result?.curve.to ?? lever.most}
            onChange={(to) => setRange({ ...range, to })}
          />
        </div>
      </div>
      <RunBar
        bench={bench}
        task={task}
        label="Sweep"
        obstacle={prediction === undefined ? 'Make your prediction first.' : rangeProblem(range)}
        onStart={() => start(range)}
      />
      <div role="status" class="visually-hidden">
        {result &&
          task.percent === undefined &&
          `The curve is below.${best === undefined ? '' : ` Best found: ${valueName(lever, best)}.`}`}
      </div>
      {result && (
        <SweepResult
          result={result}
          stale={String(result.changes) !== String(changes)}
          onAdopt={bench.adoptPlan}
          onZoom={start}
          onFromStart={bench.tryFromStart}
        />
      )}
    </>
  );
}

export function SweepPanel({ bench }: { bench: Bench }): JSX.Element {
  const { plant } = bench;
  const levers = useMemo(() => openLevers(plant), [plant]);
  const [id, setId] = useState(plant.level.lesson?.focus?.[0]);
  const lever = levers.find((one) => one.id === id) ?? levers.at(0);
  if (!lever) return <p class="lab-lead">This level leaves no number for you to choose.</p>;
  return (
    <>
      <label class="lab-lever">
        <b>Decision</b>
        <select value={lever.id} onChange={({ currentTarget }) => setId(currentTarget.value)}>
          {levers.map((one) => (
            <option key={one.id} value={one.id}>
              {one.name}
            </option>
          ))}
        </select>
      </label>
      <LeverSweep key={lever.id} bench={bench} lever={withinReach(lever, bench.plan)} />
    </>
  );
}
