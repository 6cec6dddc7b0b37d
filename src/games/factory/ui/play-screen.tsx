import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { GamePorts } from '../../../kit/ports';
import { setupWarnings } from '../analysis/checklist';
import { standingsOf } from '../analysis/stalls';
import { troublesOf } from '../analysis/troubles';
import type { Decision } from '../model/commands';
import { levelAfter, type LevelEntry } from './catalogue';
import { DeskContext, type Desk } from './desk';
import { Banners } from './hud/banners';
import { BriefingCard } from './hud/briefing-card';
import { EndDialog } from './hud/end-dialog';
import { FloorStage } from './hud/floor-stage';
import { Confirm, RunMenu } from './hud/run-menu';
import { secondThought } from './hud/second-thoughts';
import { TopBar } from './hud/top-bar';
import { OrderCards } from './panels/order-cards';
import { SidePanel } from './panels/side-panel';
import { routeOf } from './routes';
import type { Sitting } from './session/open-session';
import { useInterruptions } from './use-interruptions';
import { usePanels } from './use-panels';
import { useSession } from './use-session';
import './hud/hud.css';

/** Real milliseconds for which a refusal stays up. */
const REFUSAL_MS = 7000;

export interface PlayScreenProps {
  entry: LevelEntry;
  sitting: Sitting;
  ports: GamePorts;
  /** With `sameLuck`, the next attempt meets the same orders. */
  onRestart: (sameLuck: boolean) => void;
}

export function PlayScreen({ entry, sitting, ports, onRestart }: PlayScreenProps): JSX.Element {
  const { session } = sitting;
  const { navigation, keys, sound } = ports;
  const { factory, plant, phase, plan } = session;
  const saveProblem = useSession(sitting, entry.key, ports);
  const { menuOpen, setMenuOpen, question, confirm } = useInterruptions(session, ports, saveProblem);
  const panels = usePanels(phase === 'setup');
  const [refusal, setRefusal] = useState<{ text: string }>();
  const [resultsOpen, setResultsOpen] = useState(true);

  useEffect(() => {
    const timer = refusal && setTimeout(() => setRefusal(undefined), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  function decide(decision: Decision): void {
    const doubt = phase === 'running' ? secondThought(factory, decision) : undefined;
    if (doubt) void confirm(doubt).then((agreed) => agreed && carryOut(decision));
    else carryOut(decision);
  }

  function carryOut(decision: Decision): void {
    const text = session.decide(decision);
    setRefusal(text === undefined ? undefined : { text });
    sound.play(text === undefined ? 'click' : 'refuse');
  }

  function start(): void {
    sound.play('start');
    session.start();
    panels.openSection(undefined);
    panels.inspect(undefined);
  }

  async function restart(): Promise<void> {
    const text = 'The run so far is thrown away. Your opening plan is kept, and the orders will be new.';
    if (await confirm({ title: 'Restart this level?', text, action: 'Restart', refusal: 'Stay' })) onRestart(false);
  }

  const standings = standingsOf(factory);
  const troubles = phase === 'setup' ? [] : troublesOf(factory, standings);
  // Only a decision can change these, and the panels redraw four times a second.
  const warnings = useMemo(() => setupWarnings(plant, plan), [factory, factory.agenda]);
  const { inspect, mend } = panels;
  const desk: Desk = {
    entry,
    ports,
    session,
    phase,
    factory,
    plant,
    state: factory.state,
    plan,
    standings,
    troubles,
    warnings,
    decide,
    inspect,
    mend,
  };
  const next = levelAfter(entry.key);
  const quit = (): void => navigation.go('/factory');

  return (
    <DeskContext.Provider value={desk}>
      <div class="factory play">
        <TopBar
          caption={entry.caption}
          keys={keys}
          onMenu={() => setMenuOpen(true)}
          onResults={() => setResultsOpen(true)}
        />
        <main class="floor-stage">
          <FloorStage keys={keys} subject={panels.subject} onPick={panels.pick} />
          <Banners refusal={refusal?.text} saveProblem={saveProblem} />
          <OrderCards most={3} />
          <BriefingCard onDetails={() => panels.openSection('briefing')} />
        </main>
        <SidePanel panels={panels} onStart={start} />
        {phase === 'ended' && resultsOpen && (
          <EndDialog
            saveProblem={saveProblem}
            lastScore={sitting.lastScore}
            onRestart={onRestart}
            onNext={next && (() => navigation.go(routeOf(next.key)))}
            onQuit={quit}
            onClose={() => setResultsOpen(false)}
          />
        )}
        {menuOpen && (
          <RunMenu
            onClose={() => setMenuOpen(false)}
            onRestart={() => void restart()}
            onPage={(page) => void navigation.overlay(page)}
            onQuit={quit}
          />
        )}
        {question && <Confirm {...question} />}
      </div>
    </DeskContext.Provider>
  );
}
