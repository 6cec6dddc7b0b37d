/** The ways into a draft. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../kit/message-of';
import type { GamePorts } from '../../../kit/ports';
import { Icon } from '../../../kit/widgets/icon';
import { onDemand } from '../../../kit/widgets/on-demand';
import { useHeading } from '../../../kit/widgets/use-heading';
import { draftRoute } from '../ui/routes';
import type { Keeper } from './draft/drawer';
import type { Drawer } from './draft/drawer';
import { copyOf } from './sources';

const Workspace = onDemand(async () => (await import('./workspace')).Workspace);
const TestPlay = onDemand(async () => (await import('./trial/test-play')).TestPlay);

export interface RoomProps {
  drawer: Drawer;
  ports: GamePorts;
}

export type OpeningProps = RoomProps & { id: string };

export function SidePage({
  title,
  ports,
  children,
}: {
  title: string;
  ports: GamePorts;
  children: ComponentChildren;
}): JSX.Element {
  const heading = useHeading(title);
  return (
    <div class="factory bar-page editor-page">
      <header>
        <button type="button" class="bar-button wordy" onClick={() => ports.navigation.go('/editor')}>
          <Icon name="back" /> Editor
        </button>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </header>
      <main>{children}</main>
    </div>
  );
}

function Unopened({ ports, why }: { ports: GamePorts; why: string | undefined }): JSX.Element {
  if (why === undefined) return <div class="factory notice" />;
  return (
    <SidePage title="This cannot be opened" ports={ports}>
      <p class="editor-refusal">{why}</p>
    </SidePage>
  );
}

export function DraftScreen({ drawer, ports, id, path }: OpeningProps & { path: string[] }): JSX.Element {
  const [{ keeper, why }, setOpening] = useState<{ keeper?: Keeper; why?: string }>({});
  useEffect(() => {
    drawer.open(id).then(
      (opened) => setOpening({ keeper: opened }),
      (error: unknown) => setOpening({ why: messageOf(error) }),
    );
  }, [drawer, id]);
  if (!keeper) return <Unopened ports={ports} why={why} />;
  const { value: draft } = keeper.board.draft$;
  if (path[0] === 'play') return <TestPlay id={id} draft={draft} attemptId={path.at(2)} ports={ports} />;
  return <Workspace keeper={keeper} ports={ports} />;
}

export function CopyScreen({ drawer, ports, id }: OpeningProps): JSX.Element {
  const [why, setWhy] = useState<string>();
  useEffect(() => {
    copyOf(ports, id).then(
      // In this address's place, or the browser's Back would make another copy.
      ({ draft, origin }) => location.replace(`#${draftRoute(drawer.create(draft, origin).id)}`),
      (error: unknown) => setWhy(messageOf(error)),
    );
  }, [drawer, ports, id]);
  return <Unopened ports={ports} why={why} />;
}
