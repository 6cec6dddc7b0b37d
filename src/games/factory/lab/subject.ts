/** What the lab works on: a level, and the places in a run of it from which it can fork. */
import { messageOf } from '../../../kit/message-of';
import type { AttemptRecord, GamePorts, ProgressPort } from '../../../kit/ports';
import { describeFault, quoted } from '../../../kit/reading/fault';
import { stillToDo } from '../analysis/checklist';
import { planRefusal } from '../analysis/experiments/trials';
import { buildPlant } from '../model/build-plant';
import { currentPlan } from '../model/current-plan';
import type { Level } from '../model/format/level-schema';
import type { Plan } from '../model/format/plan-schema';
import type { Plant } from '../model/plant';
import { levelHash, readAttempt, type Attempt } from '../model/records';
import { replay } from '../model/replay';
import { RULES_VERSION } from '../model/run';
import type { Factory, FactoryState } from '../model/state';
import { findLevel, type LevelEntry } from '../ui/catalogue';
import { debriefRoute, routeOf } from '../ui/routes';
import { savedSitting } from '../ui/session/open-session';
import type { Session } from '../ui/session/session';
import { storedLevel } from '../ui/session/stored-level';
import { dayAndTime } from '../ui/words';
import { awaitsEstimates } from './estimates-first';

export interface Origin {
  /** Such as "From the start". */
  name: string;
  /** Whose plan it is, such as "your opening plan". */
  source: string;
  plan: Plan;
  moment?: FactoryState;
  /** The id of the paused run, where `moment` is its present. */
  liveRun?: string;
}

export interface Subject {
  entry: LevelEntry;
  /** As the catalogue has it today. `plant` is the level as it was played. */
  level: Level;
  plant: Plant;
  /** The one to open with comes first. */
  origins: Origin[];
  runSeed?: number;
  back: { label: string; route: string };
  notice?: string;
}

type Found = Omit<Subject, 'entry' | 'level' | 'back'> & Partial<Pick<Subject, 'back'>>;

function fromStart(source: string, plan: Plan): Origin {
  return { name: 'From the start', source, plan };
}

function fromMoment(name: string, factory: Factory): Origin {
  const { state } = factory;
  return { name, source: `your plan on ${dayAndTime(state.now)}`, plan: currentPlan(factory), moment: state };
}

function ofSession(session: Session): Found | undefined {
  const { plant, factory, phase, openingPlan } = session;
  const runSeed = factory.state.seed;
  if (phase === 'setup') {
    const finished = Object.values(stillToDo(plant, openingPlan)).flat().length === 0;
    if (!finished || planRefusal(plant, openingPlan) !== undefined) return undefined;
    return { plant, runSeed, origins: [fromStart('your setup', openingPlan)] };
  }
  const now: Origin = { ...fromMoment('From now', factory), liveRun: session.id };
  return { plant, runSeed, origins: [now, fromStart('your opening plan', openingPlan)] };
}

function lastAttempt(records: AttemptRecord[], key: string, level: Level): Attempt | undefined {
  const record = records.filter((one) => one.level === key).at(-1);
  const attempt = record && readAttempt(record.data);
  return attempt?.levelHash === levelHash(level) ? attempt : undefined;
}

/** The saved run or a finished setup; failing those, the last attempt's plan or the default. */
async function ofLevel(progress: ProgressPort, key: string, level: Level): Promise<Found> {
  const plant = buildPlant(level);
  const fallback: Found = { plant, origins: [fromStart('the default setup', level.defaultPlan)] };
  try {
    const session = (await savedSitting(progress, key))?.session;
    session?.close();
    const saved = session && ofSession(session);
    if (saved)
      return saved.origins[0].liveRun ? { ...saved, back: { label: 'Back to the run', route: routeOf(key) } } : saved;
    const attempt = lastAttempt(await progress.attempts(), key, level);
    const origins = attempt ? [fromStart('the plan of your last attempt', attempt.plan)] : fallback.origins;
    const notice = session && `Your setup is not finished, so the lab starts from ${origins[0].source}.`;
    return { plant, origins, notice, runSeed: session?.factory.state.seed ?? attempt?.seed };
  } catch (error) {
    return { ...fallback, notice: `Your earlier play cannot be opened. ${messageOf(error)}` };
  }
}

async function ofAttempt(progress: ProgressPort, key: string, id: string, at: string | undefined): Promise<Found> {
  const record = (await progress.attempts()).find((one) => one.id === id && one.level === key);
  if (!record) throw new Error('That attempt is not among your records on this PC.');
  const attempt = readAttempt(record.data);
  const { plant } = await storedLevel(progress, attempt.levelHash);
  const back = { label: 'Back to the debrief', route: debriefRoute(key, id) };
  const found: Found = { plant, back, runSeed: attempt.seed, origins: [fromStart('your opening plan', attempt.plan)] };
  if (at === undefined) return found;
  const startOnly = (why: string): Found => ({ ...found, notice: `${why}, so the lab forks from the start.` });
  if (!/^\d+$/.test(at)) return startOnly(`${quoted(at)} is not a moment in the run`);
  if (attempt.rules.some((rules) => rules !== RULES_VERSION)) return startOnly('This was played under other rules');
  const factory = replay(plant, attempt, Number(at));
  if (factory.state.result !== null) return startOnly('The run was over by that moment');
  return { ...found, origins: [fromMoment(`From ${dayAndTime(factory.state.now)}`, factory), ...found.origins] };
}

/** `path` is as `labRoute` writes it. Rejects with a message for the player. */
export async function openSubject(ports: GamePorts, path: string[]): Promise<Subject | 'estimates first'> {
  const { progress } = ports;
  const [key, attempt, at] = path;
  const entry = await findLevel(ports, key);
  if (!entry) throw new Error(`There is no level called ${quoted(key)} here.`);
  if (!entry.reading.ok) throw new Error(`${key} has faults. ${describeFault(entry.reading.faults[0])}`);
  const level = entry.reading.value;
  if (entry.homework && (await awaitsEstimates(progress, key, level, entry.homework))) return 'estimates first';
  const found = await (path.length > 1 ? ofAttempt(progress, key, attempt, at) : ofLevel(progress, key, level));
  const runSeed = entry.homework?.seed ?? found.runSeed;
  return { entry, level, back: { label: 'To the factory', route: routeOf(key) }, ...found, runSeed };
}
