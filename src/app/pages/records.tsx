import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, listed } from '../../kit/format';
import { messageOf } from '../../kit/message-of';
import { FileButton } from '../../kit/widgets/file-button';
import { decodeText } from '../../kit/decode-text';
import { useValue } from '../../kit/use-value';
import { MOST_BACKUP_BYTES, TOO_LARGE, readBackup, restore, type Restored } from '../../progress/restore';
import type { Services } from '../services';
import { BackupBox, useBackup } from '../trouble/keep-work';
import './records.css';

function summaryOf({ saves, attempts, assignments, clashes, othersHomework }: Restored): string {
  const kinds = { 'saved run': saves, result: attempts, assignment: assignments };
  const added = Object.entries(kinds).flatMap(([noun, count]) => (count > 0 ? [counted(count, noun)] : []));
  return [
    added.length > 0 ? `Added ${listed(added)}.` : 'There was nothing new to add.',
    clashes > 0 && `Left out ${counted(clashes, 'saved run')}, as you have another of the same level under way.`,
    othersHomework && 'The homework is another user’s, and was left out.',
  ]
    .filter(Boolean)
    .join(' ');
}

async function textOf(file: File): Promise<string> {
  if (file.size > MOST_BACKUP_BYTES) throw new Error(TOO_LARGE);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

export function Records({ services }: { services: Services }): JSX.Element {
  const profile = useValue(services.player.profile$);
  const backup = useBackup(services);
  const [pasted, setPasted] = useState('');
  const [{ said, problem, clashing }, setOutcome] = useState<{ said?: string; problem?: string; clashing?: string }>(
    {},
  );

  async function open(source: string | File, replace: boolean = false): Promise<void> {
    try {
      const text = typeof source === 'string' ? source : await textOf(source);
      const restored = await restore(services.store, profile, readBackup(text), replace);
      services.arrivals$.next();
      setOutcome({ said: summaryOf(restored), clashing: restored.clashes > 0 && !replace ? text : undefined });
    } catch (error) {
      setOutcome({ problem: messageOf(error) });
    }
  }

  return (
    <div class="records">
      <section>
        <h2>Keep a copy</h2>
        <p class="shell-hint">
          The saved runs, results and homework of {profile.name}, for another PC or for a browser that keeps nothing.
          This is not a hand-in.
        </p>
        <BackupBox text={backup ?? ''} />
      </section>
      <section>
        <h2>Open a copy</h2>
        <p class="shell-hint">It is added to what {profile.name} has here.</p>
        <label>
          <b>Paste the text here</b>
          <textarea rows={3} value={pasted} onInput={({ currentTarget }) => setPasted(currentTarget.value)} />
        </label>
        <div class="shell-row">
          <button type="button" class="button" onClick={() => void open(pasted)}>
            Open the text
          </button>
          <FileButton class="button" accept=".json,.txt" onFile={(file) => void open(file)}>
            Open a file
          </FileButton>
        </div>
        <p role="status">{said}</p>
        {clashing !== undefined && (
          <button type="button" class="button" onClick={() => void open(clashing, true)}>
            Replace my runs with the copy’s
          </button>
        )}
        {problem !== undefined && (
          <p class="shell-problem" role="alert">
            {problem}
          </p>
        )}
      </section>
    </div>
  );
}
