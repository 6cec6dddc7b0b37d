/** Setup's ways past the floor. They follow the heading, where the focus arrives. */
import type { JSX } from 'preact';
import { stillToDo } from '../../analysis/checklist';
import { useDesk } from '../desk';
import type { Panels } from '../use-panels';

function SkipLink({ to, onFollow }: { to: string; onFollow: () => void }): JSX.Element {
  function onClick(event: MouseEvent): void {
    // The address's fragment is the route, so it cannot name a place on the page.
    event.preventDefault();
    onFollow();
  }
  return (
    <a class="button primary when-focused" href={location.hash} onClick={onClick}>
      Skip to {to}
    </a>
  );
}

export function SkipLinks({ panels }: { panels: Panels }): JSX.Element {
  const { plant, plan } = useDesk();
  const complete = Object.values(stillToDo(plant, plan)).flat().length === 0;
  return (
    <>
      <SkipLink to="the plan" onFollow={panels.skipToPlan} />
      <SkipLink to={complete ? 'Start' : 'Default setup'} onFollow={() => panels.skipToButton(complete)} />
    </>
  );
}
