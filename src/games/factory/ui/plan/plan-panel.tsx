/** The six steps: a checklist during setup, and the same controls once the factory runs. */
import type { ComponentChildren, JSX } from 'preact';
import { capitalised, exactMoney, money } from '../../../../kit/format';
import { Icon } from '../../../../kit/widgets/icon';
import { PLAN_STEPS, type PlanStep } from '../../analysis/advice';
import { stillToDo } from '../../analysis/checklist';
import { planCosts } from '../../analysis/estimates';
import type { Plan } from '../../model/format/plan-schema';
import { openingCost } from '../../model/plan';
import type { Plant } from '../../model/plant';
import { useDesk } from '../desk';
import { Briefing } from './briefing';
import { Buying } from './buying';
import { Duties } from './duties';
import { Loads } from './loads';
import { Priorities } from './priorities';
import { Resources } from './resources';
import { Slots } from './slots';
import './plan.css';

export type Section = PlanStep | 'briefing';

export const STEPS: Record<PlanStep, { title: string; Controls: () => JSX.Element }> = {
  resources: { title: 'Resources', Controls: Resources },
  slots: { title: 'Storage slots', Controls: Slots },
  loads: { title: 'Unit loads and batches', Controls: Loads },
  buying: { title: 'Reorder points and quantities', Controls: Buying },
  duties: { title: 'Who does what', Controls: Duties },
  priorities: { title: 'Priorities (optional)', Controls: Priorities },
};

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

interface FoldProps {
  id: Section;
  mark: ComponentChildren;
  title: string;
  note?: string;
  open: boolean;
  onOpen: (section: Section | undefined) => void;
  children: ComponentChildren;
}

function Fold({ id, mark, title, note, open, onOpen, children }: FoldProps): JSX.Element {
  return (
    <section class="fold" data-section={id}>
      <h2>
        <button type="button" aria-expanded={open} onClick={() => onOpen(open ? undefined : id)}>
          {mark}
          <span class="fold-title">
            {title}
            {note !== undefined && <small>{note}</small>}
          </span>
          <Icon name={open ? 'up' : 'down'} />
        </button>
      </h2>
      {open && children}
    </section>
  );
}

function StepMark({ number, done, warned }: { number: number; done: boolean; warned: boolean }): JSX.Element {
  if (!warned && !done) return <span class="mark">{number}</span>;
  return (
    <span class={warned ? 'mark warned' : 'mark done'} role="img" aria-label={warned ? 'Warning:' : 'Done:'}>
      <Icon name={warned ? 'warning' : 'check'} />
    </span>
  );
}

function NextStep({ step, onOpen }: { step: PlanStep; onOpen: FoldProps['onOpen'] }): JSX.Element {
  return (
    <button type="button" class="button small next-step" onClick={() => onOpen(step)}>
      Next: {STEPS[step].title}
    </button>
  );
}

export function PlanPanel({ open, onOpen }: { open: Section | undefined; onOpen: FoldProps['onOpen'] }): JSX.Element {
  const { plant, plan, phase, warnings } = useDesk();
  const inSetup = phase === 'setup';
  const toDo = stillToDo(plant, plan);
  const costs = costLines(plant, plan, inSetup);
  const info = (
    <span class="mark">
      <Icon name="info" />
    </span>
  );
  return (
    <div class="plan">
      <Fold id="briefing" mark={info} title="Briefing" open={open === 'briefing'} onOpen={onOpen}>
        <Briefing />
        {inSetup && <NextStep step={PLAN_STEPS[0]} onOpen={onOpen} />}
      </Fold>
      {PLAN_STEPS.map((step, index) => {
        const { title, Controls } = STEPS[step];
        const warned = warnings.some(({ remedy, orElse }) => remedy?.step === step || orElse?.step === step);
        const done = inSetup && toDo[step].length === 0 && (step !== 'priorities' || plan.priority.length > 0);
        const mark = <StepMark number={index + 1} done={done} warned={warned} />;
        const next = PLAN_STEPS.at(index + 1);
        return (
          <Fold key={step} id={step} mark={mark} title={title} note={costs[step]} open={open === step} onOpen={onOpen}>
            <fieldset disabled={phase === 'ended'}>
              <Controls />
            </fieldset>
            {inSetup && toDo[step].length > 0 && <p class="aside">To do: {capitalised(toDo[step].join('; '))}.</p>}
            {inSetup && next && <NextStep step={next} onOpen={onOpen} />}
          </Fold>
        );
      })}
    </div>
  );
}
