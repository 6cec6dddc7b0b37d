/** Whether the work would outlast a reload, and how to take it out of the page. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { debounceTime, merge, switchMap } from 'rxjs';
import { tryDownload } from '../../kit/download';
import { CopyBox } from '../../kit/widgets/copy-box';
import { backupText } from '../../progress/backup';
import type { Services } from '../services';

const FILE = 'shopfloor-records.json';
/** Real milliseconds for a game that has just been closed to begin its last save. */
const SETTLING_MS = 200;

/** Why a reload would lose some of the player's work, or `undefined` when it would not. */
export function whyUnkept({ store, player, homework }: Services): string | undefined {
  if (store.status$.value !== 'durable') return 'Nothing is being kept on this PC.';
  return (
    store.held.problemOf(player.profile$.value.id) ?? (homework.atRisk ? 'Some homework is not saved.' : undefined)
  );
}

/** The player's records as they stand, once every write has ended. */
export function useBackup({ store, player }: Services): string | undefined {
  const [text, setText] = useState<string>();
  useEffect(() => {
    const subscription = merge(store.held.changed$, player.profile$)
      .pipe(
        debounceTime(SETTLING_MS),
        switchMap(() => backupText(store, player.profile$.value.id)),
      )
      .subscribe(setText);
    return () => subscription.unsubscribe();
  }, [store, player]);
  return text;
}

export function BackupBox({ text }: { text: string }): JSX.Element {
  return (
    <CopyBox label="Your records as text" action="Copy the text" primary={false} text={text}>
      <button type="button" class="button" disabled={!text} onClick={() => tryDownload(FILE, text, 'application/json')}>
        Save as a file
      </button>
    </CopyBox>
  );
}

/** `children` are buttons to go before Reload. */
export function KeepWork({ services, children }: { services: Services; children?: ComponentChildren }): JSX.Element {
  const text = useBackup(services);
  const problem = whyUnkept(services);
  const saved = problem
    ? `${problem} Before you reload, save your records as a file or copy the text.`
    : 'Your work is saved on this PC, with any run under way, and will be here after a reload.';
  const backup = text !== undefined && (
    <>
      <BackupBox text={text} />
      <p>To open them again, here or on another PC, choose Records on the main menu.</p>
    </>
  );
  return (
    <div class="trouble">
      <p role="status">{text === undefined ? 'Saving your work…' : saved}</p>
      {problem && backup}
      <div class="shell-row">
        {children}
        <button type="button" class="button" onClick={() => location.reload()}>
          Reload
        </button>
      </div>
      {!problem && (
        <details>
          <summary>Keep a copy of your records</summary>
          {backup}
        </details>
      )}
    </div>
  );
}
