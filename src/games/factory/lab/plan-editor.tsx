/** The factory's own setup controls, on a copy of the plan. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { GamePorts } from '../../../kit/ports';
import { Icon } from '../../../kit/widgets/icon';
import type { PlanStep } from '../analysis/advice';
import { setupWarnings } from '../analysis/checklist';
import { openSteps, planControls } from '../analysis/course/plan-controls';
import { standingsOf } from '../analysis/stalls';
import type { Plan } from '../model/format/plan-schema';
import { equipFactory } from '../model/open-factory';
import { revisePlan } from '../model/revise-plan';
import { DeskContext, type Desk } from '../ui/desk';
import { STEPS, stepTitle } from '../ui/plan/plan-panel';
import { Session, newSave } from '../ui/session/session';
import type { Subject } from './subject';

interface PlanEditorProps {
  subject: Subject;
  ports: GamePorts;
  plan: Plan;
  onChange: (plan: Plan) => void;
}

export function PlanEditor({ subject: { entry, plant }, ports, plan, onChange }: PlanEditorProps): JSX.Element {
  const steps = openSteps(plant);
  const lessonStep = planControls(plant).find(({ id }) => id === plant.level.lesson?.focus?.[0])?.step;
  const [open, setOpen] = useState<PlanStep | undefined>(lessonStep ?? steps.at(0));
  const session = useMemo(() => new Session(plant, newSave('', plan)), [plant]);
  useEffect(() => () => session.close(), [session]);

  const desk = useMemo((): Desk => {
    const factory = equipFactory(plant, plan, 0);
    return {
      entry,
      ports,
      session,
      phase: 'setup',
      factory,
      plant,
      state: factory.state,
      plan,
      standings: standingsOf(factory),
      troubles: [],
      warnings: setupWarnings(plant, plan),
      // What can be afforded depends on where the fork is, so the whole plan is judged there.
      decide: (...decisions) => onChange(decisions.reduce(revisePlan, plan)),
      inspect: () => undefined,
      mend: ({ step }) => setOpen(step),
    };
  }, [entry, ports, session, plant, plan, onChange]);

  return (
    <DeskContext.Provider value={desk}>
      {steps.length === 0 && <p class="aside">This level leaves nothing to decide.</p>}
      {steps.map((step) => {
        const { Controls } = STEPS[step];
        return (
          <section key={step} class="fold">
            <h2>
              <button
                type="button"
                aria-expanded={open === step}
                onClick={() => setOpen(open === step ? undefined : step)}
              >
                <span class="fold-title">{stepTitle(plant, step)}</span>
                <Icon name={open === step ? 'up' : 'down'} />
              </button>
            </h2>
            {open === step && <Controls />}
          </section>
        );
      })}
    </DeskContext.Provider>
  );
}
