/** One draft: its floor, with the panels docked beside it. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { filter, merge, skip } from 'rxjs';
import type { GamePorts } from '../../../kit/ports';
import { useValue } from '../../../kit/use-value';
import { Icon } from '../../../kit/widgets/icon';
import { onDemand } from '../../../kit/widgets/on-demand';
import { Tabs } from '../../../kit/widgets/tabs';
import { TRIAL_KEY, routeOf } from '../ui/routes';
import '../ui/hud/hud.css';
import '../ui/hud/layouts.css';
import type { DrawingBoard } from './draft/board';
import type { Keeper } from './draft/drawer';
import { asOwnLevel } from './draft/own-level';
import { EditorBar } from './editor-bar';
import { FloorPane } from './floor/floor-pane';
import { FormsPanel } from './forms/forms-panel';
import { ProblemsPanel } from './problems/problems-panel';
import { problemsOf } from './problems/problems';
import './workspace.css';

const BalancePanel = onDemand(async () => (await import('./balance/balance-panel')).BalancePanel);
const ShareDialog = onDemand(async () => (await import('./share/share-dialog')).ShareDialog);

const TABS = ['Build', 'Problems', 'Balance'] as const;
type Tab = (typeof TABS)[number];

interface PanelsProps {
  board: DrawingBoard;
  ports: GamePorts;
  tab: Tab;
  onTab: (tab: Tab) => void;
}

function Panels({ board, ports, tab, onTab }: PanelsProps): JSX.Element {
  const { length } = useValue(board.problems$).filter(({ todo }) => !todo);
  const names = TABS.map((name) => (name === 'Problems' && length > 0 ? `${name} (${length})` : name));
  // Once opened it stays, so that a search goes on behind the other tabs.
  const [balancing, setBalancing] = useState(false);
  if (tab === 'Balance' && !balancing) setBalancing(true);
  return (
    <aside class="side editor-side" aria-label="Panels">
      <Tabs
        label="Panels"
        names={names}
        current={names[TABS.indexOf(tab)]}
        onPick={(name) => onTab(TABS[names.indexOf(name)])}
        contentKey=""
      >
        <div hidden={tab !== 'Build'}>
          <FormsPanel board={board} />
        </div>
        {tab === 'Problems' && <ProblemsPanel board={board} />}
        <div hidden={tab !== 'Balance'}>{balancing && <BalancePanel board={board} ports={ports} />}</div>
      </Tabs>
    </aside>
  );
}

function Notes({ keeper, refusal }: { keeper: Keeper; refusal: string | undefined }): JSX.Element {
  const keeping = useValue(keeper.keeping$);
  const news = useValue(keeper.news$);
  return (
    <div class="editor-notes" role="alert">
      {keeping.kind === 'not-kept' && (
        <p class="note alarm">
          <Icon name="warning" /> {keeping.why} Press Share to keep it as a file.
        </p>
      )}
      {news !== undefined && (
        <p class="note">
          {news}
          <button type="button" class="link" onClick={() => keeper.news$.next(undefined)}>
            Dismiss
          </button>
        </p>
      )}
      {refusal !== undefined && <p class="note">{refusal}</p>}
    </div>
  );
}

export function Workspace({ keeper, ports }: { keeper: Keeper; ports: GamePorts }): JSX.Element {
  const { board } = keeper;
  const [tab, setTab] = useState<Tab>('Build');
  const [sharing, setSharing] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  useEffect(() => {
    const picks$ = merge(board.selected$.pipe(skip(1)), board.field$.pipe(skip(1)));
    const following = picks$.pipe(filter(Boolean)).subscribe(() => setTab('Build'));
    following.add(board.draft$.subscribe(() => setRefusal(undefined)));
    return () => following.unsubscribe();
  }, [board]);

  function share(): void {
    board.change('Name the changed copy', asOwnLevel);
    setSharing(true);
  }

  function testPlay(): void {
    const fault = problemsOf(board.draft$.value).find(({ severity }) => severity === 'fault');
    if (!fault) return ports.navigation.go(routeOf(TRIAL_KEY + keeper.id));
    ports.sound.play('refuse');
    setRefusal(`It cannot be played yet. ${fault.message}`);
    setTab('Problems');
  }

  return (
    <div class="factory editor">
      <EditorBar keeper={keeper} ports={ports} onTestPlay={testPlay} onShare={share} />
      <main class="editor-main">
        <Notes keeper={keeper} refusal={refusal} />
        <FloorPane board={board} ports={ports} />
      </main>
      <Panels board={board} ports={ports} tab={tab} onTab={setTab} />
      {sharing && <ShareDialog board={board} ports={ports} onClose={() => setSharing(false)} />}
    </div>
  );
}
