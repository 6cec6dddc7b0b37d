import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, listed, money } from '../../../../kit/format';
import { Dialog } from '../../../../kit/widgets/dialog';
import { Icon } from '../../../../kit/widgets/icon';
import { stillToDo } from '../../analysis/checklist';
import { openSteps, showsAtOnce } from '../../analysis/course/plan-controls';
import { planCosts } from '../../analysis/estimates';
import { openingCost } from '../../model/plan';
import { Note } from '../bits';
import { DeskContext, useDesk } from '../desk';
import { stepTitle, type Section } from './plan-panel';
import { PlanTools, useReplacing } from './plan-tools';

function WarningsDialog({ onStart, onClose }: { onStart: (() => void) | undefined; onClose: () => void }): JSX.Element {
  const desk = useDesk();
  const mend: typeof desk.mend = (remedy) => {
    onClose();
    desk.mend(remedy);
  };
  const actions = (
    <>
      <button type="button" class="button" disabled={!onStart} onClick={onStart}>
        Start anyway
      </button>
      <button type="button" class="button primary" data-autofocus onClick={onClose}>
        Back to setup
      </button>
    </>
  );
  return (
    <Dialog title="This plan may not work" onClose={onClose} actions={actions}>
      <DeskContext.Provider value={{ ...desk, mend }}>
        {desk.warnings.map((advice) => (
          <Note key={advice.text} advice={advice} />
        ))}
      </DeskContext.Provider>
    </Dialog>
  );
}

export interface SetupFooterProps {
  onOpen: (section: Section | undefined) => void;
  onStart: () => void;
  children?: ComponentChildren;
}

export function SetupFooter({ onOpen, onStart, children }: SetupFooterProps): JSX.Element {
  const { plant, plan, warnings } = useDesk();
  const [warning, setWarning] = useState(false);
  const toDo = stillToDo(plant, plan);
  const steps = openSteps(plant);
  const atOnce = showsAtOnce(plant);
  const [missing, ...others] = steps.filter((step) => toDo[step].length > 0);
  const complete = missing === undefined;
  const replacing = useReplacing();
  const { wagesPerHour, rentPerHour } = planCosts(plant, plan);

  function applyDefault(): void {
    replacing.replace(plant.level.defaultPlan);
    onOpen(undefined);
  }

  function startAnyway(): void {
    setWarning(false);
    onStart();
  }

  return (
    <div class="setup-footer">
      {children}
      <p id="setup-status" role="status">
        {!complete && atOnce && `To start, ${listed(steps.flatMap((step) => toDo[step]).slice(0, 2))}.`}
        {!complete && !atOnce && (
          <>
            To start, {toDo[missing][0]} in{' '}
            <button type="button" class="link" onClick={() => onOpen(missing)}>
              {stepTitle(plant, missing)}
            </button>
            {others.length > 0 &&
              `, then do ${others.length === 1 ? 'step' : 'steps'} ${others.map((step) => steps.indexOf(step) + 1).join(', ')}`}
            .
          </>
        )}
        {complete && (
          <>
            You pay <b>{money(openingCost(plant, plan))}</b> now, then{' '}
            <b>{money(plant.level.overheadPerHour + wagesPerHour + rentPerHour)}</b> an hour before parts.
          </>
        )}{' '}
        {warnings.length > 0 && (
          <button type="button" class="link warned" onClick={() => setWarning(true)}>
            <Icon name="warning" /> {counted(warnings.length, 'warning')}
          </button>
        )}
      </p>
      <div class="setup-buttons">
        <button type="button" class="button" onClick={applyDefault}>
          Default setup
        </button>
        <button
          type="button"
          class="button primary"
          disabled={!complete}
          aria-describedby="setup-status"
          onClick={() => (warnings.length > 0 ? setWarning(true) : onStart())}
        >
          <Icon name="play" /> Start
        </button>
      </div>
      <PlanTools complete={complete} {...replacing} />
      {warning && <WarningsDialog onStart={complete ? startAnyway : undefined} onClose={() => setWarning(false)} />}
    </div>
  );
}
