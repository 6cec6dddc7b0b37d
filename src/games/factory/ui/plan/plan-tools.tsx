/** Replacing the whole draft, from the default, a file or nothing, and getting the old one back. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../../../../kit/download';
import { FILE_TYPES, FaultsDialog, textOfFile, type FileFaults } from '../../../../kit/reading/faults-dialog';
import { FileButton } from '../../../../kit/widgets/file-button';
import { blankPlan } from '../../analysis/course/blank-plan';
import { withinControls } from '../../model/controls';
import { planFaults } from '../../model/format/plan-faults';
import type { Plan } from '../../model/format/plan-schema';
import { readPlan } from '../../model/format/read';
import { leversOf } from '../../model/levers';
import { useDesk } from '../desk';

export interface Replacing {
  replace: (plan: Plan) => void;
  /** Offered until the new draft is edited. */
  undo: (() => void) | undefined;
}

export function useReplacing(): Replacing {
  const { session, plan } = useDesk();
  const [last, setLast] = useState<{ before: Plan; after: Plan }>();
  return {
    replace(after) {
      if (session.phase !== 'setup' || after === session.plan) return;
      setLast({ before: session.plan, after });
      session.draft(after);
    },
    undo: last?.after === plan ? () => session.draft(last.before) : undefined,
  };
}

export function PlanTools({ complete, replace, undo }: Replacing & { complete: boolean }): JSX.Element {
  const { plant, plan } = useDesk();
  const [message, setMessage] = useState<FileFaults>();

  async function load(file: File): Promise<void> {
    const text = await textOfFile(file);
    const reading = text.ok ? readPlan(plant, text.value) : text;
    const title = `${file.name} cannot be used`;
    if (!reading.ok) return setMessage({ title, faults: reading.faults });
    const allowed = withinControls(plant, reading.value);
    const faults = [...planFaults(plant, allowed)];
    if (faults.length > 0) return setMessage({ title, faults });
    replace(allowed);
    const kept = leversOf(plant).filter((lever) => lever.valueIn(allowed) !== lever.valueIn(reading.value));
    const notes = kept.map(({ name }) => ({
      place: '',
      message: `${name} is fixed in this level, and stays as it was.`,
    }));
    if (notes.length > 0) setMessage({ title: `Part of ${file.name} was left out`, faults: notes });
  }

  const save = (): void =>
    download(`${plant.level.id}.plan.json`, JSON.stringify({ format: 1, ...plan }, undefined, 2), 'application/json');

  return (
    <div class="plan-tools">
      <button type="button" class="link" aria-disabled={!undo} onClick={undo}>
        Undo
      </button>
      <button type="button" class="link" onClick={() => replace(blankPlan(plant))}>
        Clear
      </button>
      <FileButton class="link" accept={FILE_TYPES} onFile={(file) => void load(file)}>
        Load a plan
      </FileButton>
      <button type="button" class="link" disabled={!complete} onClick={save}>
        Save this plan
      </button>
      {message && <FaultsDialog {...message} onClose={() => setMessage(undefined)} />}
    </div>
  );
}
