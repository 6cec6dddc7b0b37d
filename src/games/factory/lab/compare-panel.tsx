import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { compareRuns } from '../analysis/experiments/comparison';
import { conclusionOf } from '../analysis/experiments/verdict';
import { Thumbnail } from '../ui/list/thumbnail';
import { Explained } from '../ui/terms/explained';
import type { Bench } from './bench';
import { CompareResult, type Compared } from './compare-result';
import { RunBar } from './run-bar';
import { useTask } from './use-task';

function Introduction({ bench: { levelKey, plant } }: { bench: Bench }): JSX.Element {
  const objective = plant.level.lesson?.objective;
  return (
    <div class="lab-card lab-intro">
      <Thumbnail levelKey={levelKey} plant={plant} />
      <ol class="lab-steps">
        <li>
          <b>Change</b> one thing in the plan.
        </li>
        <li>
          <b>Compare</b> it with the original. Both meet the same orders, breakdowns and delays.
        </li>
        <li>
          <b>Adopt</b> it if the gain is real, and not just luck.
        </li>
      </ol>
      {objective !== undefined && (
        <p>
          <b>Objective:</b> <Explained text={objective} />
        </p>
      )}
    </div>
  );
}

function headlineOf({ original, changed }: Compared): string {
  return changed ? conclusionOf(compareRuns(original, changed)).headline : '';
}

export function ComparePanel({ bench }: { bench: Bench }): JSX.Element {
  const { plant, origin, plan, changes, refusal, conditions } = bench;
  const task = useTask();
  const [result, setResult] = useState<Compared>();
  const changed = changes.length > 0;

  function start(): void {
    // The seeds are the same each time, so the original's runs are worth keeping.
    const known = changed && result?.conditions === conditions ? [result.original] : [];
    const plans = (changed ? [origin.plan, plan] : [origin.plan]).slice(known.length);
    task.start({ name: 'plans', level: plant.level, input: { plans, conditions } }, (fresh) => {
      const runs = [...known, ...fresh];
      setResult({ plan, changes, conditions, original: runs[0], changed: runs.at(1) });
    });
  }

  return (
    <>
      <p class="lab-lead">
        One run can be lucky. Change the plan, and the lab plays it many times beside {origin.source}.
      </p>
      <RunBar
        bench={bench}
        task={task}
        label={changed ? 'Compare' : 'Test the plan'}
        obstacle={refusal && 'Mend the plan first.'}
        onStart={start}
      />
      <div role="status" class="visually-hidden">
        {result && task.percent === undefined && `The results are below. ${headlineOf(result)}`}
      </div>
      {result ? (
        <CompareResult
          result={result}
          stale={String(result.changes) !== String(changes)}
          onAdopt={bench.adoptPlan}
          onFromStart={bench.tryFromStart}
        />
      ) : (
        <Introduction bench={bench} />
      )}
    </>
  );
}
