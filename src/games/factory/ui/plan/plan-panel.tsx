/** The steps that the level leaves open: a checklist during setup, and the same controls once the factory runs. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { capitalised, exactMoney, money } from '../../../../kit/format';
import { Icon, type IconName } from '../../../../kit/widgets/icon';
import type { PlanStep } from '../../analysis/advice';
import { stillToDo } from '../../analysis/checklist';
import { fixedSummary } from '../../analysis/course/fixed-summary';
import { openSteps, opensOnlyCards, showsAtOnce } from '../../analysis/course/plan-controls';
import { planCosts } from '../../analysis/estimates';
import type { Plan } from '../../model/format/plan-schema';
import { openingCost } from '../../model/plan';
import type { Plant } from '../../model/plant';
import { Facts } from '../bits';
import { Objective } from '../course/objective';
import { useDesk } from '../desk';
import { Briefing } from './briefing';
import { Buying } from './buying';
import { Duties } from './duties';
import { Fold, type OnOpen, type Section } from './fold';
import { Loads } from './loads';
import { MoreBelow } from './more-below';
import { Priorities } from './priorities';
import { Resources } from './resources';
import { Slots } from './slots';
import './plan.css';

export type { Section } from './fold';

export const STEPS: Record<PlanStep, { title: string; Controls: () => JSX.Element }> = {
  resources: { title: 'Resources', Controls: Resources },
  slots: { title: 'Storage slots', Controls: Slots },
  loads: { title: 'Unit loads and batches', Controls: Loads },
  buying: { title: 'Reorder points and quantities', Controls: Buying },
  duties: { title: 'Who does what', Controls: Duties },
  priorities: { title: 'Priorities (optional)', Controls: Priorities },
};

export function stepTitle(plant: Plant, step: PlanStep): string {
  return step === 'loads' && opensOnlyCards(plant) ? 'Kanban' : STEPS[step].title;
}

function costLines(plant: Plant, plan: Plan, inSetup: boolean): Record<PlanStep, string> {
  const { wagesPerHour, rentPerHour, work, parts } = planCosts(plant, plan);
  const owned = `${plan.workers.length} on the payroll`;
  return {
    resources: inSetup ? `${money(openingCost(plant, plan))} to hire and buy` : owned,
    slots: `${money(rentPerHour)} an hour in rent`,
    loads: `${exactMoney(work)} of work in each unit sold`,
    buying: `${exactMoney(parts)} of parts in each unit sold`,
    duties: `${money(wagesPerHour)} an hour in wages`,
    priorities: 'Free',
  };
}

function StepMark({ number, done, warned }: { number: number; done: boolean; warned: boolean }): JSX.Element {
  if (!warned && !done) return <span class="mark">{number}</span>;
  return (
    <span class={warned ? 'mark warned' : 'mark done'} role="img" aria-label={warned ? 'Warning:' : 'Done:'}>
      <Icon name={warned ? 'warning' : 'check'} />
    </span>
  );
}

function NextStep({ step, onOpen }: { step: PlanStep; onOpen: OnOpen }): JSX.Element {
  const { plant } = useDesk();
  return (
    <button type="button" class="button small next-step" onClick={() => onOpen(step)}>
      Next: {stepTitle(plant, step)}
    </button>
  );
}

function StepBody({ step, toDo }: { step: PlanStep; toDo: string[] }): JSX.Element {
  const { phase } = useDesk();
  const { Controls } = STEPS[step];
  return (
    <>
      <fieldset disabled={phase === 'ended'}>
        <Controls />
      </fieldset>
      {phase === 'setup' && toDo.length > 0 && <p class="aside">To do: {capitalised(toDo.join('; '))}.</p>}
    </>
  );
}

export interface PlanPanelProps {
  open: Section | undefined;
  onOpen: OnOpen;
}

function FoldedSteps({ open, onOpen }: PlanPanelProps): JSX.Element {
  const { plant, plan, phase, warnings } = useDesk();
  const inSetup = phase === 'setup';
  const toDo = stillToDo(plant, plan);
  const costs = costLines(plant, plan, inSetup);
  const folds = openSteps(plant).map((step, index, steps) => {
    const title = stepTitle(plant, step);
    const warned = warnings.some(({ remedy, orElse }) => remedy?.step === step || orElse?.step === step);
    const done = inSetup && toDo[step].length === 0 && (step !== 'priorities' || plan.priority.length > 0);
    const mark = <StepMark number={index + 1} done={done} warned={warned} />;
    const next = steps.at(index + 1);
    return (
      <Fold key={step} id={step} mark={mark} title={title} note={costs[step]} open={open === step} onOpen={onOpen}>
        <StepBody step={step} toDo={toDo[step]} />
        {inSetup && next && <NextStep step={next} onOpen={onOpen} />}
      </Fold>
    );
  });
  return <>{folds}</>;
}

function StepsAtOnce(): JSX.Element {
  const { plant } = useDesk();
  const sections = openSteps(plant).map((step) => (
    <section key={step} class="unfolded" data-section={step}>
      <h2 class="visually-hidden">{stepTitle(plant, step)}</h2>
      <StepBody step={step} toDo={[]} />
    </section>
  ));
  return <>{sections}</>;
}

export function PlanPanel({ open, onOpen }: PlanPanelProps): JSX.Element {
  const { plant, phase } = useDesk();
  const atOnce = showsAtOnce(plant);
  const fixed = useMemo(() => fixedSummary(plant), [plant]);
  const mark = (icon: IconName): JSX.Element => (
    <span class="mark">
      <Icon name={icon} />
    </span>
  );
  return (
    <div class="plan">
      <Objective level={plant.level} />
      {atOnce && <StepsAtOnce />}
      <Fold id="briefing" mark={mark('info')} title="Briefing" open={open === 'briefing'} onOpen={onOpen}>
        <Briefing />
        {phase === 'setup' && !atOnce && <NextStep step={openSteps(plant)[0]} onOpen={onOpen} />}
      </Fold>
      {!atOnce && <FoldedSteps open={open} onOpen={onOpen} />}
      {fixed.length > 0 && (
        <Fold id="fixed" mark={mark('lock')} title="Already set up" open={open === 'fixed'} onOpen={onOpen}>
          <Facts rows={fixed} />
        </Fold>
      )}
      {atOnce && <MoreBelow />}
    </div>
  );
}
