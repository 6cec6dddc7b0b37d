import type { JSX } from 'preact';
import { useDesk } from '../desk';
import { labRoute } from '../routes';

export function LabButton({ class: look }: { class: string }): JSX.Element {
  const { entry, ports } = useDesk();
  return (
    <button type="button" class={look} onClick={() => ports.navigation.go(labRoute(entry.key))}>
      Lab
    </button>
  );
}
