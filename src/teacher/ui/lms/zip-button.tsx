import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../../../kit/download';
import { messageOf } from '../../../kit/message-of';
import { Icon } from '../../../kit/widgets/icon';
import { Problems } from '../frame';

export interface ZipButtonProps {
  label: string;
  /** What to do with the file. */
  next: string;
  primary?: boolean;
  make: () => Promise<[name: string, zip: Uint8Array<ArrayBuffer>]>;
}

export function ZipButton({ label, next, primary, make }: ZipButtonProps): JSX.Element {
  const [{ busy, made, problem }, setState] = useState<{ busy?: boolean; made?: string; problem?: string }>({});

  function press(): void {
    if (busy) return;
    setState({ busy: true });
    make().then(
      ([name, zip]) => {
        download(name, zip, 'application/zip');
        setState({ made: name });
      },
      (error: unknown) => setState({ problem: messageOf(error) }),
    );
  }

  return (
    <>
      <div class="pack-action">
        <button type="button" class={primary ? 'button primary' : 'button'} aria-disabled={busy} onClick={press}>
          <Icon name="download" /> {label}
        </button>
        <p role="status">
          {busy && 'Making the zip…'}
          {made !== undefined && (
            <>
              <Icon name="check" /> Made <b>{made}</b>. {next}
            </>
          )}
        </p>
      </div>
      <Problems of={[problem]} />
    </>
  );
}
