import type { JSX } from 'preact';

const CANNOT = {
  files:
    'The locks are advisory: a student can practise elsewhere, leave attempts out or change their clock. Your LMS’s time of receipt is the one to trust.',
  class:
    'The server vouches for the account, the time of receipt and the count of attempts received. A student can still practise elsewhere, or keep a bad attempt from being sent.',
};

export function Proof({ whereKept, inClass }: { whereKept: string; inClass: boolean }): JSX.Element {
  return (
    <section class="teach-proof teach-columns" aria-label="What this proves">
      <div>
        <h2>What this proves</h2>
        <p>
          Each attempt is played again here, on the level, variant and seed that you set. A verified score really
          follows from those decisions, and an edited one earns nothing.
        </p>
      </div>
      <div>
        <h2>What it cannot</h2>
        <p>A replay does not show who played, or with what help. {CANNOT[inClass ? 'class' : 'files']}</p>
      </div>
      <div>
        <h2>Where it is kept</h2>
        <p>{whereKept}</p>
      </div>
    </section>
  );
}
