import type { JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon';
import { useDesk } from '../desk';
import { labRoute } from '../routes';
import { stepOut } from '../use-interruptions';

export function LabButton({ class: look }: { class: string }): JSX.Element {
  const { entry, ports, session } = useDesk();
  return (
    <button type="button" class={look} onClick={() => stepOut(session, ports, labRoute(entry.key))}>
      <Icon name="flask" /> Lab
    </button>
  );
}
