/** What a game may ask of the app around it. `app/` fills these in; a game never reaches past them. */
import type { Observable } from 'rxjs';
import type { SharingPort } from './share/port';
import type { Tune } from './sound/note';
import type { TablesPort } from './tables';

/** One finished play of one level. */
export interface AttemptRecord {
  /** Made when the run starts, so that recording it twice keeps one copy. */
  id: string;
  level: string;
  /** Milliseconds since 1970. */
  finishedAt: number;
  won: boolean;
  score: number;
  stars: number;
  /** The game's own versioned record of the run. */
  data: unknown;
}

export interface SaveRecord {
  /** The level being played. A profile has one save for each. */
  level: string;
  savedAt: number;
  /** The game's own versioned record of the run so far. Its `id` should be the one that the run's attempt will have. */
  data: unknown;
}

export interface StoredLevel {
  hash: string;
  text: string;
  /** Opened from a file by this profile, and so listed for them. */
  imported: boolean;
}

/** What an LMS holds of a level. The attempts themselves stay on the PCs where they were played. */
export interface Elsewhere {
  level: string;
  /** Those used on other PCs. */
  attempts: number;
  /** On any PC, among the attempts that count. */
  best: Pick<AttemptRecord, 'won' | 'score' | 'stars'> | undefined;
  /** The homework's estimates have been given. */
  estimated: boolean;
}

/** The current profile's records for one game. A write rejects, with a plain message, when it was not kept. */
export interface ProgressPort {
  /** False when the browser gives no storage and records last only as long as the page. */
  readonly durable: boolean;
  /** Call it before a level opens, and not during play: a save from another PC counts as taken up once it is read. */
  saves(): Promise<SaveRecord[]>;
  putSave(save: SaveRecord): Promise<void>;
  removeSave(level: string): Promise<void>;
  attempts(): Promise<AttemptRecord[]>;
  /** Records the attempt and removes its level's save, both or neither. */
  finishAttempt(attempt: AttemptRecord): Promise<void>;
  /** Replaces the `data` of an attempt already recorded. Given the data as it was read, it keeps what has changed since. */
  amendAttempt(id: string, data: unknown, asRead?: unknown): Promise<void>;
  /** A level's text is kept once, by hash. Putting it again never takes it off the imported list. */
  putLevel(level: StoredLevel): Promise<void>;
  /** Takes a level off the imported list. Its text stays, for the attempts and saves that name it. */
  unlistLevel(hash: string): Promise<void>;
  levelText(hash: string): Promise<string | undefined>;
  /** Oldest import first. */
  importedLevels(): Promise<StoredLevel[]>;
  /** Only inside a SCORM package. */
  elsewhere?(): Promise<Elsewhere[]>;
}

/** Ends the game word under which a game's drafts are filed. They are nobody's results. */
export const DRAFTS_WORD = '-drafts';

/** What the player is making, each as a save with its id for `level`, apart from the records of play. */
export type DraftsPort = Pick<ProgressPort, 'durable' | 'saves' | 'putSave' | 'removeSave'>;

export interface NavigationPort {
  /** Goes to a route such as `/factory/skateboard-decks`, or `/` for the main menu. */
  go(route: string): void;
  /** Until the returned function is called, a change of route happens only if `mayLeave` resolves to true. */
  guard(mayLeave: () => Promise<boolean>): () => void;
  /** Shows one of the app's pages over the game, and resolves when it is closed. */
  overlay(page: 'options' | 'manual'): Promise<void>;
}

export type KeyAction =
  | 'pause'
  | 'slower'
  | 'faster'
  | 'pan-left'
  | 'pan-right'
  | 'pan-up'
  | 'pan-down'
  | 'zoom-in'
  | 'zoom-out'
  | 'rotate-left'
  | 'rotate-right'
  | 'recentre'
  | 'text-view'
  | 'report'
  | 'menu';

export interface KeysPort {
  /** Presses of the player's bound keys, except those meant for a focused control or an open dialog. */
  readonly actions$: Observable<KeyAction>;
  /** Presses of a game's own keys, as `keyOf` names them, on the same terms. Holding one does not repeat it. */
  presses(keys: readonly string[]): Observable<string>;
  /** Those of them that are down, at each change. They may include Control and Shift. */
  held(keys: readonly string[]): Observable<ReadonlySet<string>>;
  /** The bound key as a player would name it, such as "Space". Empty while that key is switched off. */
  label(action: KeyAction): string;
}

export type SoundEffect =
  | 'click'
  | 'refuse'
  | 'start'
  | 'order'
  | 'delivery'
  | 'made'
  | 'shipped'
  | 'breakdown'
  | 'repaired'
  | 'warning'
  | 'order-lost'
  | 'right'
  | 'wrong'
  | 'tear-out'
  | 'build'
  | 'dice'
  | 'hop'
  | 'climb'
  | 'slide'
  | 'shift'
  | 'bleat'
  | 'penned'
  | 'panting'
  | 'gate'
  | 'shot'
  | 'enemy-shot'
  | 'bomb'
  | 'pop'
  | 'blast'
  | 'pickup'
  | 'extra-life'
  | 'victory'
  | 'win'
  | 'lose';

export interface SoundPort {
  /** Silent before a gesture or with no audio device. Repeats in quick succession are dropped. */
  play(effect: SoundEffect): void;
  /** Until the returned function is called, this is the music, if music is on. */
  theme(tune: Tune): () => void;
}

/** Starts the key of every level that is played as homework, which keeps its records apart from free play. */
export const HOMEWORK_KEY = 'homework-';

/** What a write of homework rejects with once another tab has claimed the level. */
export const OPEN_ELSEWHERE = 'This level has since been opened in another tab.';

/** The terms on which the player plays one level as homework. */
export interface HomeworkTerms {
  /** The level file, in the player's own variant. */
  text: string;
  /** Whose work it is, such as "Ada Lovelace (00123)". */
  student: string;
  /** The luck of every attempt. Without it, each has fresh luck. */
  seed: number | undefined;
  /** Only the opening plan is graded, and not the played run. */
  planOnly: boolean;
  /** `null` is no limit. */
  attemptLimit: number | null;
  /** Milliseconds since 1970. */
  due: number;
  countLate: boolean;
  asksEstimates: boolean;
  /** Written answers earn points. */
  gradesAnswers: boolean;
  /** What the player should know before starting an attempt now. */
  notes(): string[];
  handInRoute: string;
  /** The work goes to a class by itself, and is late if it gets there late. */
  forClass?: boolean;
  /** Attempts that the class has counted, where this PC may hold fewer. */
  attemptsCounted?: number;
}

export interface HomeworkPort {
  /** `undefined` unless the key names a level of one of the player's assignments. */
  terms(key: string): Promise<HomeworkTerms | undefined>;
  /** The key of each level of the player's assignments, with its assignment's title. */
  levels(): Promise<{ key: string; assignment: string }[]>;
  /** From now on, only this tab may write the level's save and attempts. Call it before reading them. */
  claim(key: string): Promise<void>;
  /** False while an assignment closes the lab. */
  labOpen(): boolean;
}

/** Starts the key of every published level, which stays the same when the level is replaced. */
export const PUBLISHED_KEY = 'school-';

export interface PublishedLevel {
  name: string;
  title: string;
  /** Not checked yet. */
  text: string;
}

/** The levels that the school's administrators have published. A site with no Firebase project has none. */
export interface LibraryPort {
  /** As last fetched, oldest first. */
  levels(): Promise<PublishedLevel[]>;
  /** Fetches any change, which `arrivals$` then announces. Rejects if the school cannot be reached. */
  refresh(): Promise<void>;
}

/** How much of what happens is told to a screen reader. */
export type Verbosity = 'all' | 'urgent' | 'none';

export interface Preferences {
  verbosity: Verbosity;
  /** Text takes the place of a game's picture. */
  textView: boolean;
  /** A game's own keys that the player has changed, by a name such as `bluesky.bomb`. */
  gameKeys: Record<string, string[]>;
}

export interface PreferencesPort {
  read(): Preferences;
  /** Holds at once, and is kept for this user where it can be. */
  change(change: Partial<Preferences>): void;
}

export interface GamePorts {
  progress: ProgressPort;
  drafts: DraftsPort;
  library: LibraryPort;
  sharing: SharingPort;
  tables: TablesPort;
  /** Records or levels have come from elsewhere, so a list of them should be read again. */
  arrivals$: Observable<void>;
  homework: HomeworkPort;
  navigation: NavigationPort;
  keys: KeysPort;
  preferences: PreferencesPort;
  sound: SoundPort;
}

/** Props of a game's root component. `path` is the route after the game's own name, split at slashes and decoded. */
export interface GameProps {
  path: string[];
  ports: GamePorts;
}
