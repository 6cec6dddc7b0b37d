import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { OPEN_ELSEWHERE, type GamePorts } from '../../../kit/ports';
import { onDemand } from '../../../kit/widgets/on-demand';
import { setupWarnings } from '../analysis/checklist';
import { guideOf, stepReached } from '../analysis/course/guide';
import { openSteps } from '../analysis/course/plan-controls';
import { standingsOf } from '../analysis/stalls';
import { troublesOf } from '../analysis/troubles';
import type { Decision } from '../model/commands';
import type { FloorLabel } from '../scene/floor-view';
import { takeAdopted } from './adopted';
import { levelAfter, type LevelEntry } from './catalogue';
import { DeskContext, type Desk } from './desk';
import { ElsewhereDialog } from './homework/elsewhere-dialog';
import { SetupNote } from './homework/setup-note';
import { AdoptedBanner } from './hud/adopted-banner';
import { Banner } from './hud/banner';
import { FloorArea } from './hud/floor-area';
import { Confirm, RunMenu } from './hud/run-menu';
import { secondThought } from './hud/second-thoughts';
import { SkipLinks } from './hud/skip-links';
import { TopBar } from './hud/top-bar';
import { SidePanel } from './panels/side-panel';
import { homeOf, routeOf } from './routes';
import type { Sitting } from './session/open-session';
import { useInterruptions } from './use-interruptions';
import { usePanels } from './use-panels';
import { useSession } from './use-session';
import './hud/hud.css';
import './hud/layouts.css';

const Announcements = onDemand<object>(async () => (await import('./run-parts')).Announcements);
const CoachNotes = onDemand<object>(async () => (await import('./run-parts')).CoachNotes);
const EndDialog = onDemand(async () => (await import('./run-parts')).EndDialog);
const GuidedSetup = onDemand(async () => (await import('./course/guided-setup')).GuidedSetup);
const DataSheetDialog = onDemand(async () => (await import('./course/data-sheet-dialog')).DataSheetDialog);
const EstimatesDialog = onDemand(async () => (await import('./estimates/estimates-dialog')).EstimatesDialog);
const StartDialog = onDemand(async () => (await import('./homework/start-dialog')).StartDialog);

export interface PlayScreenProps {
  entry: LevelEntry;
  sitting: Sitting;
  ports: GamePorts;
  /** With `sameLuck`, the next attempt meets the same orders. */
  onRestart: (sameLuck: boolean) => void;
}

export function PlayScreen({ entry, sitting, ports, onRestart }: PlayScreenProps): JSX.Element {
  const { session, attemptNumber = 1 } = sitting;
  const { homework } = entry;
  const { navigation, keys, sound } = ports;
  const { factory, plant, phase, plan } = session;
  const saveProblem = useSession(sitting, entry.key, ports);
  const { menuOpen, setMenuOpen, question, confirm } = useInterruptions(session, ports, saveProblem);
  const [adopted] = useState(() => takeAdopted(entry.key));
  const panels = usePanels(phase === 'setup' || adopted !== undefined);
  /** The count makes a second refusal in the same words a new alert. */
  const [refusal, setRefusal] = useState<{ text: string; count: number }>();
  const [resultsOpen, setResultsOpen] = useState(true);
  const [sheetOpen, setSheetOpen] = useState(false);
  const guide = useMemo(() => guideOf(plant), [plant]);
  // Whoever restarts with a whole plan has been through the guide already.
  const [coached, setCoached] = useState(() => (sitting.replacesSave ? stepReached(guide, plan) : 0) < guide.length);
  const [callout, setCallout] = useState<FloorLabel>();
  const guided = coached && phase === 'setup';
  const [preparing, setPreparing] = useState<'estimates' | 'start'>();
  const asking =
    (plant.level.lesson?.estimates ?? []).length > 0 && (!homework || (homework.asksEstimates && !sitting.estimated));
  const phaseBegan = useMemo(() => Date.now(), [phase]);
  const elsewhere = saveProblem === OPEN_ELSEWHERE;

  useEffect(() => {
    if (elsewhere) session.pause();
  }, [session, elsewhere]);

  function decide(...decisions: Decision[]): void {
    const doubt = phase === 'running' ? secondThought(factory, decisions[0]) : undefined;
    if (doubt) void confirm(doubt).then((agreed) => agreed && carryOut(decisions));
    else carryOut(decisions);
  }

  function carryOut(decisions: Decision[]): void {
    const draft = session.phase === 'setup' ? session.plan : undefined;
    let text: string | undefined;
    for (const decision of decisions) text ??= session.decide(decision);
    if (text !== undefined && draft) session.draft(draft);
    setRefusal(text === undefined ? undefined : { text, count: (refusal?.count ?? 0) + 1 });
    sound.play(text === undefined ? 'click' : 'refuse');
  }

  function start(): void {
    sound.play('start');
    session.start(homework?.seed);
    setPreparing(undefined);
    setRefusal(undefined);
    panels.watchRun();
  }

  /** The sheet takes the menu's place, and so stops the clock as the menu does. */
  function showSheet(open: boolean): void {
    setSheetOpen(open);
    setMenuOpen(open);
  }

  function showMenu(): void {
    setSheetOpen(false);
    setMenuOpen(true);
  }

  function leaveGuide(): void {
    setCoached(false);
    panels.openSection(openSteps(plant).at(0));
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
  const quit = (): void => navigation.go(homeOf(entry.key).route);
  const requestStart = homework ? (): void => setPreparing('start') : start;
  const backToSetup = (): void => setPreparing(undefined);

  return (
    <DeskContext.Provider value={desk}>
      <div class="factory play">
        <TopBar caption={entry.caption} keys={keys} onMenu={showMenu} onResults={() => setResultsOpen(true)}>
          {phase === 'setup' ? !guided && <SkipLinks panels={panels} /> : <Announcements />}
        </TopBar>
        <FloorArea panels={panels} guide={guided ? { callout } : undefined} onDataSheet={() => showSheet(true)}>
          {adopted && <AdoptedBanner changes={adopted} />}
          {refusal && (
            <Banner key={refusal.count} title={refusal.text} onClose={() => setRefusal(undefined)}>
              Nothing was changed.
            </Banner>
          )}
          {saveProblem !== undefined && <Banner title="Not saved.">{saveProblem}</Banner>}
        </FloorArea>
        <div class="side-column">
          {coached && phase === 'running' && <CoachNotes />}
          {guided ? (
            <GuidedSetup steps={guide} onEffect={setCallout} onStart={requestStart} onLeave={leaveGuide} />
          ) : (
            <SidePanel panels={panels} onStart={requestStart}>
              <SetupNote
                attemptNumber={attemptNumber}
                onEstimate={asking ? () => setPreparing('estimates') : undefined}
              />
            </SidePanel>
          )}
        </div>
        {preparing === 'estimates' && <EstimatesDialog onClose={backToSetup} />}
        {preparing === 'start' && homework && (
          <StartDialog
            terms={homework}
            attemptNumber={attemptNumber}
            asking={asking}
            onStart={start}
            onClose={backToSetup}
          />
        )}
        {phase === 'ended' && resultsOpen && !elsewhere && (
          <EndDialog
            saveProblem={saveProblem}
            lastScore={sitting.lastScore}
            attemptNumber={attemptNumber}
            finishedAt={phaseBegan}
            onRestart={onRestart}
            onNext={next && (() => navigation.go(routeOf(next.key)))}
            onQuit={quit}
            onClose={() => setResultsOpen(false)}
          />
        )}
        {sheetOpen && <DataSheetDialog plant={plant} onClose={() => showSheet(false)} />}
        {menuOpen && !sheetOpen && (
          <RunMenu
            onClose={() => setMenuOpen(false)}
            onRestart={homework ? undefined : () => void restart()}
            onPage={(page) => void navigation.overlay(page)}
            onQuit={quit}
          />
        )}
        {question && <Confirm {...question} />}
        {elsewhere && <ElsewhereDialog onTakeBack={() => onRestart(false)} />}
      </div>
    </DeskContext.Provider>
  );
}
