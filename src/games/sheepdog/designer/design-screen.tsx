/** The designer: three steps beside the pasture, with a test play and sharing. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Problem } from '../../../kit/arcade/problem';
import { KEEPING_WORDS, type Keeper } from '../../../kit/drafts/keeper';
import { UndoButtons } from '../../../kit/drafts/undo-buttons';
import { useLoaded } from '../../../kit/hooks';
import type { GamePorts } from '../../../kit/ports';
import { useRedraw } from '../../../kit/use-redraw';
import { useValue } from '../../../kit/use-value';
import { Icon } from '../../../kit/widgets/icon';
import { useHeading } from '../../../kit/widgets/use-heading';
import { lacks, levelFaults, type LevelFault } from '../model/faults';
import type { Level } from '../model/level';
import type { StoredDraft } from '../model/records';
import { openRun } from '../model/run';
import { Camera } from '../scene/camera';
import { PasturePicture, ZoomButtons } from '../ui/pasture-picture';
import { PlayScreen } from '../ui/play-screen';
import { Share } from '../ui/share';
import { pastureWords } from '../ui/words';
import type { Board, Pastures } from './board';
import './designer.css';
import { useGestures } from './gestures';
import { Panel, STEPS } from './panel';
import type { Tool } from './pieces';

const CHECK_AFTER_MS = 250;

interface DraftProps {
  keeper: Keeper<StoredDraft, Board>;
  ports: GamePorts;
}

/** Those with a culprit, found a moment after each change. */
function useFaults(level: Level): LevelFault[] {
  const [found, setFound] = useState<{ level: Level; faults: LevelFault[] }>();
  useEffect(() => {
    const timer = setTimeout(
      () => setFound({ level, faults: levelFaults(level).filter(({ culprit }) => culprit) }),
      CHECK_AFTER_MS,
    );
    return () => clearTimeout(timer);
  }, [level]);
  return found?.level === level ? found.faults : [];
}

function Designer({ keeper, ports }: DraftProps): JSX.Element {
  const { board, id } = keeper;
  const { navigation, sound } = ports;
  const [level, chosen, at] = [useValue(board.draft$), useValue(board.history.selected$), useValue(board.step$)];
  const [news, keeping, elsewhere] = [useValue(board.news$), useValue(keeper.keeping$), useValue(keeper.news$)];
  const [tool, setTool] = useState<Tool | undefined>(STEPS[at].tools.at(0)?.[0]);
  const [sharing, setSharing] = useState(false);
  const redraw = useRedraw();
  const [camera] = useState(() => new Camera('whole'));
  const { on, ghost } = useGestures(board, camera, tool, redraw);
  const run = useMemo(() => openRun(level, 1), [level]);
  const faults = useFaults(level);
  useEffect(() => {
    if (news?.refused) sound.play('refuse');
  }, [news]);

  useEffect(() => () => board.news$.next(undefined), [board]);
  // A field is checked as it is left. If the press that left it also moved on, its refusal would never be seen.
  const before = useRef(news);
  const notePress = (): void => void (before.current = board.news$.value);
  const balked = (): boolean => board.news$.value !== before.current && board.news$.value?.refused === true;

  function goTo(wanted: number): void {
    if (balked()) return;
    const lack = lacks(level).find(({ place }) => STEPS.slice(0, wanted).some(({ list }) => list === place));
    if (lack && wanted > at) return void board.refuse(lack.message);
    board.step$.next(wanted);
    board.history.select(undefined);
    board.news$.next(undefined);
    setTool(STEPS[wanted].tools.at(0)?.[0]);
  }
  function ifPlayable(route: string): void {
    if (balked()) return;
    const fault = levelFaults(board.level).at(0);
    if (fault) board.refuse(`It cannot be played yet. ${fault.message}`, fault.culprit);
    else navigation.go(route);
  }

  const culprits = [news, ...faults].flatMap((blamed) => blamed?.culprit ?? []);
  const last = at === STEPS.length - 1;
  return (
    <div class="arcade bar-page sheepdog-designer" onPointerDownCapture={notePress} onKeyDownCapture={notePress}>
      <header class="arcade-bar">
        <a class="bar-button wordy" href={`#/sheepdog/level/${id}`}>
          <Icon name="back" /> Levels
        </a>
        <h1 ref={useHeading(id)} tabIndex={-1}>
          <small>Draft · {KEEPING_WORDS[keeping.kind]}</small> {level.title.trim() || 'Untitled'}
        </h1>
        <UndoButtons board={board.history} />
        <button type="button" class="bar-button wordy" onClick={() => setSharing(true)}>
          <Icon name="upload" /> Share
        </button>
        <button type="button" class="bar-button wordy" onClick={() => ifPlayable(`/sheepdog/design/${id}/test`)}>
          <Icon name="play" /> Test play
        </button>
      </header>
      <main class="arcade-split">
        <div class="sheepdog-panel">
          <nav aria-label="Steps">
            {STEPS.map(({ name }, index) => (
              <button
                key={name}
                type="button"
                aria-current={index === at ? 'step' : undefined}
                onClick={() => goTo(index)}
              >
                {index + 1}. {name}
              </button>
            ))}
          </nav>
          <div key={at} class="arcade-side arcade-stack">
            <Panel board={board} camera={camera} step={STEPS[at]} tool={tool} onTool={setTool} />
          </div>
          <div class="arcade-row">
            <button type="button" class="button" aria-disabled={at === 0} onClick={() => at > 0 && goTo(at - 1)}>
              Back
            </button>
            <button
              type="button"
              class="button primary"
              onClick={() => (last ? ifPlayable(`/sheepdog/level/${id}`) : goTo(at + 1))}
            >
              {last ? 'Save' : 'Next'}
            </button>
          </div>
        </div>
        <div class="sheepdog-card">
          {keeping.kind === 'not-kept' && <Problem>{keeping.why} Press Share to save it as a file.</Problem>}
          {elsewhere !== undefined && <Problem>{elsewhere}</Problem>}
          <PasturePicture
            look={() => ({ level, run, share: 0, camera, marks: { chosen, culprits, ghost } })}
            label={`${pastureWords(level)}. Enter adds with the tool, the arrows move what is chosen, and Delete deletes it`}
            field={useRef(null)}
            on={on}
          >
            <ZoomButtons camera={camera} onChange={redraw} />
            <div class="sheepdog-news" role="status">
              {faults.length > 0 && !news?.refused && (
                <p>
                  {faults[0].message}
                  {faults.length > 1 && ' More is marked.'}
                </p>
              )}
              {news && <p class={news.refused ? undefined : 'visually-hidden'}>{news.words}</p>}
            </div>
          </PasturePicture>
        </div>
      </main>
      {sharing && <Share level={level} ports={ports} onClose={() => setSharing(false)} />}
    </div>
  );
}

export function DesignScreen(props: { drawer: Pastures; id: string; testing: boolean; ports: GamePorts }): JSX.Element {
  const { drawer, id, testing, ports } = props;
  const { value: keeper, failure } = useLoaded(() => drawer.open(id), [drawer, id]);
  if (failure !== undefined) {
    return (
      <main class="arcade arcade-side arcade-stack">
        <h1>This level cannot be opened</h1>
        <p role="alert">{failure}</p>
        <a href="#/sheepdog">Go to the levels</a>
      </main>
    );
  }
  if (!keeper) return <div class="arcade" />;
  const { level } = keeper.board;
  if (!testing || levelFaults(level).length > 0) return <Designer keeper={keeper} ports={ports} />;
  return <PlayScreen level={level} ports={ports} leave={`/sheepdog/design/${id}`} />;
}
