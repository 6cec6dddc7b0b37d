import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../../../../kit/download';
import { counted, money } from '../../../../kit/format';
import { Dialog } from '../../../../kit/widgets/dialog';
import { FileButton } from '../../../../kit/widgets/file-button';
import { Icon } from '../../../../kit/widgets/icon';
import { PLAN_STEPS } from '../../analysis/advice';
import { stillToDo } from '../../analysis/checklist';
import { planCosts } from '../../analysis/estimates';
import { readPlan } from '../../model/format/read';
import { openingCost } from '../../model/plan';
import { Note } from '../bits';
import { DeskContext, useDesk } from '../desk';
import { FILE_TYPES, FaultsDialog, textOfFile, type FileFaults } from '../faults';
import { blankPlan } from '../session/open-session';
import { STEPS, ripeWarnings, type Section } from './plan-panel';

function PlanFiles({ complete }: { complete: boolean }): JSX.Element {
  const { session, plant, plan } = useDesk();
  const [refused, setRefused] = useState<FileFaults>();

  async function load(file: File): Promise<void> {
    const text = await textOfFile(file);
    const reading = text.ok ? readPlan(plant, text.value) : text;
    if (!reading.ok) setRefused({ title: `${file.name} cannot be used`, faults: reading.faults });
    else if (session.phase === 'setup') session.draft(reading.value);
  }

  const save = (): void =>
    download(`${plant.level.id}.plan.json`, JSON.stringify({ format: 1, ...plan }, undefined, 2), 'application/json');

  return (
    <div class="plan-files">
      <FileButton class="link" accept={FILE_TYPES} onFile={(file) => void load(file)}>
        Load a plan
      </FileButton>
      <button type="button" class="link" disabled={!complete} onClick={save}>
        Save this plan
      </button>
      <button type="button" class="link" onClick={() => session.draft(blankPlan(plant))}>
        Clear
      </button>
      {refused && <FaultsDialog {...refused} onClose={() => setRefused(undefined)} />}
    </div>
  );
}

function WarningsDialog({ onStart, onClose }: { onStart: () => void; onClose: () => void }): JSX.Element {
  const desk = useDesk();
  const mend: typeof desk.mend = (remedy) => {
    onClose();
    desk.mend(remedy);
  };
  const actions = (
    <>
      <button type="button" class="button" onClick={onStart}>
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
        {ripeWarnings(desk.plant, desk.plan).map((advice) => (
          <Note key={advice.text} advice={advice} />
        ))}
      </DeskContext.Provider>
    </Dialog>
  );
}

export interface SetupFooterProps {
  onOpen: (section: Section | undefined) => void;
  onStart: () => void;
}

export function SetupFooter({ onOpen, onStart }: SetupFooterProps): JSX.Element {
  const { session, plant, plan } = useDesk();
  const [warning, setWarning] = useState(false);
  const toDo = stillToDo(plant, plan);
  const [missing, ...others] = PLAN_STEPS.filter((step) => toDo[step].length > 0);
  const complete = missing === undefined;
  const warnings = ripeWarnings(plant, plan);
  const { wagesPerHour, rentPerHour } = planCosts(plant, plan);

  function applyDefault(): void {
    session.draft(plant.level.defaultPlan);
    onOpen(undefined);
  }

  return (
    <div class="setup-footer">
      <p id="setup-status" role="status">
        {!complete && (
          <>
            To start, {toDo[missing][0]} in{' '}
            <button type="button" class="link" onClick={() => onOpen(missing)}>
              {STEPS[missing].title}
            </button>
            {others.length > 0 &&
              `, then do ${others.length === 1 ? 'step' : 'steps'} ${others.map((step) => PLAN_STEPS.indexOf(step) + 1).join(', ')}`}
            .
          </>
        )}
        {complete && (
          <>
            You pay <b>{money(openingCost(plant, plan))}</b> now, then{' '}
            <b>{money(plant.level.overheadPerHour + wagesPerHour + rentPerHour)}</b> an hour before parts.{' '}
            {warnings.length > 0 && (
              <button type="button" class="link warned" onClick={() => setWarning(true)}>
                <Icon name="warning" /> {counted(warnings.length, 'warning')}
              </button>
            )}
          </>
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
      <PlanFiles complete={complete} />
      {warning && <WarningsDialog onStart={onStart} onClose={() => setWarning(false)} />}
    </div>
  );
}
