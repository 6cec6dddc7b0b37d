import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useUpkeep } from '../../../kit/drafts/use-upkeep';
import type { GamePorts, GameProps } from '../../../kit/ports';
import { onDemand } from '../../../kit/widgets/on-demand';
import '../ui/factory.css';
import { Drawer } from './draft/drawer';
import { CopyScreen, DraftScreen } from './openings';
import { problemsOf } from './problems/problems';
import './editor.css';

const StartPage = onDemand(async () => (await import('./start/start-page')).StartPage);
const TemplateScreen = onDemand(async () => (await import('./start/template-screen')).TemplateScreen);

function useDrawer({ drafts, arrivals$ }: GamePorts): Drawer {
  const drawer = useMemo(() => new Drawer(drafts, problemsOf), [drafts]);
  useUpkeep(drawer, arrivals$);
  return drawer;
}

export function EditorGame({ path, ports }: GameProps): JSX.Element {
  const drawer = useDrawer(ports);
  const [page, id = '', ...rest] = path;
  const room = { drawer, ports, id };
  if (page === 'draft') return <DraftScreen key={id} {...room} path={rest} />;
  if (page === 'template') return <TemplateScreen key={id} {...room} />;
  if (page === 'copy') return <CopyScreen key={id} {...room} />;
  return <StartPage drawer={drawer} ports={ports} />;
}
