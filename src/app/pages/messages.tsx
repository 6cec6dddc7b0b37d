import type { JSX } from 'preact';
import { messageOf } from '../../kit/message-of';

/** `share` is from 0 to 1, where the size of the download is known. */
export function Loading({ noun, share }: { noun: string; share?: number }): JSX.Element {
  return (
    <div class="shell-message">
      <p role="status">Loading the {noun}…</p>
      <progress aria-label={`Loading the ${noun}`} value={share} />
    </div>
  );
}

export function NotFound(): JSX.Element {
  return (
    <main class="shell-message">
      <h1>There is no page here</h1>
      <p>The link may be mistyped, or meant for another version of Shopfloor.</p>
      <a class="button primary" href="#/">
        Main menu
      </a>
    </main>
  );
}

export function Details({ error }: { error: unknown }): JSX.Element {
  return (
    <details>
      <summary>Details for your teacher</summary>
      {messageOf(error)}
    </details>
  );
}

interface FailureProps {
  title: string;
  advice: string;
  error: unknown;
  /** Nothing is running, not even the menu. */
  fatal?: boolean;
  onRetry?: () => void;
}

export function Failure({ title, advice, error, fatal, onRetry }: FailureProps): JSX.Element {
  return (
    <main class="shell-message">
      <h1>{title}</h1>
      <p role="alert">{advice}</p>
      <div class="shell-row">
        {onRetry && (
          <button type="button" class="button primary" onClick={onRetry}>
            Try again
          </button>
        )}
        <button type="button" class={onRetry ? 'button' : 'button primary'} onClick={() => location.reload()}>
          Reload
        </button>
        {!fatal && (
          <a class="button" href="#/">
            Main menu
          </a>
        )}
      </div>
      <Details error={error} />
    </main>
  );
}
