/** The plan on one side and the experiments on the other, for one place to fork from. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../../kit/format';
import type { GamePorts } from '../../../kit/ports';
import { Icon } from '../../../kit/widgets/icon';
import { changesBetween } from '../analysis/experiments/changes';
import { firstLabSeed, planRefusal } from '../analysis/experiments/trials';
import type { Plan } from '../model/format/plan-schema';
import { sealOf } from '../ui/homework/deadline';
import type { Bench } from './bench';
import { ComparePanel } from './compare-panel';
import { ExperimentTabs, type ExperimentTabsProps } from './experiment-tabs';
import { PlanEditor } from './plan-editor';
import { REPLICATIONS } from './run-bar';
import type { Origin, Subject } from './subject';
import { SweepPanel } from './sweep-panel';
import { useAdoption } from './use-adoption';

interface WorkshopProps extends Omit<ExperimentTabsProps, 'panels'>, Pick<Bench, 'plan' | 'tryFromStart'> {
  subject: Subject;
  origin: Origin;
  ports: GamePorts;
  /** One that is not shown keeps its edits and results. */
  shown: boolean;
  setPlan: (plan: Plan) => void;
}

export function Workshop(props: WorkshopProps): JSX.Element {
  const { subject, origin, ports, shown, plan, setPlan, tryFromStart, tab, onTab } = props;
  const { plant, runSeed, notice } = subject;
  const { moment } = origin;
  const [replications, setReplications] = useState(REPLICATIONS[0]);
  const { adoptPlan, dialog } = useAdoption(ports, subject, origin);
  const changes = useMemo(() => changesBetween(plant, origin.plan, plan), [plant, origin, plan]);
  const refusal = useMemo(() => planRefusal(plant, plan, moment), [plant, plan, moment]);
  const conditions = useMemo(
    () => ({ moment, replications, firstSeed: firstLabSeed(runSeed, replications) }),
    [moment, replications, runSeed],
  );
  const bench: Bench = {
    levelKey: subject.entry.key,
    seal:
      subject.entry.homework && (plant.level.lesson?.estimates ?? []).length > 0
        ? sealOf(subject.entry.homework, Date.now())
        : undefined,
    plant,
    origin,
    plan,
    changes,
    refusal,
    conditions,
    setReplications,
    adoptPlan,
    tryFromStart,
  };

  return (
    <main class="lab-workshop" hidden={!shown}>
      <section class="lab-plan" aria-label="The plan">
        <div class="lab-controls">
          <p class="lab-source">Starting from {origin.source}</p>
          {notice !== undefined && <p class="note">{notice}</p>}
          {shown && <PlanEditor subject={subject} ports={ports} plan={plan} onChange={setPlan} />}
        </div>
        <div class="lab-changes">
          <div>
            <b>{changes.length > 0 ? counted(changes.length, 'change') : 'No changes yet'}</b>
            <button
              type="button"
              class="button small"
              aria-disabled={plan === origin.plan}
              onClick={() => setPlan(origin.plan)}
            >
              Undo all
            </button>
          </div>
          {changes.length > 0 && (
            <ul aria-label="Changes" tabIndex={0}>
              {changes.map((change) => (
                <li key={change}>{change}</li>
              ))}
            </ul>
          )}
          {refusal !== undefined && (
            <p class="note alarm" role="alert">
              <Icon name="warning" />
              <span>{refusal}</span>
            </p>
          )}
        </div>
      </section>
      <section class="lab-experiments" aria-label="Experiments">
        <ExperimentTabs
          tab={tab}
          onTab={onTab}
          panels={{
            'Compare two plans': <ComparePanel bench={bench} />,
            'Sweep one decision': <SweepPanel bench={bench} />,
          }}
        />
      </section>
      {dialog}
    </main>
  );
}
