import type { JSX } from 'preact';
import { messageOf } from '../../kit/message-of';

export function Loading({ noun }: { noun: string }): JSX.Element {
  return (
    <div class="shell-message" role="status">
      <p>Loading the {noun}…</p>
      <progress aria-label="Loading" />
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

interface FailureProps {
  title: string;
  advice: string;
  error: unknown;
  /** Nothing is running, not even the menu. */
  fatal?: boolean;
}

export function Failure({ title, advice, error, fatal }: FailureProps): JSX.Element {
  return (
    <main class="shell-message">
      <h1>{title}</h1>
      <p role="alert">{advice}</p>
      <div class="shell-row">
        <button type="button" class="button primary" onClick={() => location.reload()}>
          Reload
        </button>
        {!fatal && (
          <a class="button" href="#/">
            Main menu
          </a>
        )}
      </div>
      <details>
        <summary>Details for your teacher</summary>
        {messageOf(error)}
      </details>
    </main>
  );
}
