/** Everything that changes in a run: plain data that survives JSON. Times are factory milliseconds. */
import type { Stream } from '../../../kit/random';
import type { Agenda } from './agenda';
import type { FactoryEvent } from './events';
import type { Role, Settings } from './format/plan-schema';
import type { Ledger } from './ledger';
import type { Plant } from './plant';
import type { Queue } from './queue';
import type { Timed } from './timeline';

/** Stands for no worker, asset, activity, order or supplier. */
export const NONE = -1;

export type Result = 'completed' | 'failed-orders' | 'bankrupt';

/** The contents of a bin, in units. */
export interface Stock {
  /** All that is physically there, reserved or not. */
  units: number;
  reserved: number;
  incoming: number;
  /** Unit-milliseconds held up to `since`. */
  held: number;
  since: number;
}

export interface Rental {
  slots: number;
  /** Slot-milliseconds rented up to `since`. */
  rented: number;
  since: number;
}

export interface Worker {
  /** Position in `workers`, where those who have gone also stay. */
  id: number;
  role: Role;
  /** Activity ids, or `null` for all that the role can do. */
  activities: string[] | null;
  /** The place where they last stopped. */
  place: number;
  status: 'idle' | 'busy' | 'gone';
  /** Fired, and finishing a job first. */
  leaving: boolean;
  /** Dollars an hour now; a new role's wage starts when the job in hand ends. */
  wage: number;
  hiredAt: number;
  jobsDone: number;
  /** The two totals below count up to this time. */
  since: number;
  busyMs: number;
  wagesPaid: number;
}

/** `claimed` is waiting for its worker to walk over. */
export type AssetStatus = 'idle' | 'claimed' | 'working' | 'broken' | 'service' | 'sold';

/** One machine or piece of equipment. */
export interface Asset {
  /** Position in `assets`, where those sold also stay. */
  id: number;
  /** Index in the plant's `assetTypes`. */
  type: number;
  /** From 1, among all of its type ever bought. */
  unit: number;
  /** The place where it last stopped. */
  place: number;
  status: AssetStatus;
  /** To be sold when next free. */
  leaving: boolean;
  /** To be serviced when next free. */
  serviceAsked: boolean;
  boughtAt: number;
  /** When it took its status. The three totals below count up to this time. */
  since: number;
  workedMs: number;
  brokenMs: number;
  serviceMs: number;
  /** `workedMs` at the last service or repair. */
  renewedAtWork: number;
  /** `workedMs` at which it next breaks, or `null` if it never does. Hidden from the player. */
  failsAtWork: number | null;
  breakdowns: number;
  services: number;
  unitsDone: number;
  streams: { uptime: Stream; repair: Stream; service: Stream; pace: Stream };
}

/**
 * A purchase has the one step `supply`; a transport `fetch`, `bring`, `load`, `haul` and `unload`;
 * an operation `walk` and `work`; shipping `ship`; and an asset's service `service`.
 */
export type Step = 'supply' | 'fetch' | 'bring' | 'load' | 'haul' | 'unload' | 'walk' | 'work' | 'ship' | 'service';

/** A running instance of an activity, or a service. `at` is when it next needs attention. */
export interface Job extends Timed {
  activity: number;
  step: Step;
  /** Units on order, to be moved, to be made, or being shipped. */
  units: number;
  worker: number;
  asset: number;
  order: number;
  supplier: number;
  /** The places that this step goes from and to; the same when nobody moves. */
  from: number;
  to: number;
  stepStartedAt: number;
  /** The step's length, without repairs. */
  stepMs: number;
  /** What will be left of the step at `at`: above 0 when a breakdown interrupts it. */
  leftMs: number;
  /** Its asset is being repaired, until `at`. */
  suspended: boolean;
  /** When the supplier promised the lot. The player sees this, and not `at`. */
  promisedAt: number;
  /** The supplier has added a delay. */
  delayed: boolean;
}

export type ActivityStream = 'pace' | 'time' | 'setup' | 'leadTime' | 'serviceLevel' | 'delay' | 'quality';

export interface ActivityState {
  /** `null` when the plan leaves the activity off. */
  settings: Settings | null;
  running: number;
  completed: number;
  units: number;
  /** Steps finished, to name the culprit of a run that never ends. */
  steps: number;
  streams: Record<ActivityStream, Stream>;
}

export interface Order {
  /** Position in `orders`, which is the order of arrival. */
  id: number;
  series: number;
  part: number;
  quantity: number;
  arrivedAt: number;
  dueAt: number;
  /** When the customer gives up. */
  deadline: number;
  status: 'open' | 'loading' | 'shipped' | 'failed';
  /** Its due time passed while it was open. */
  late: boolean;
  closedAt: number | null;
}

/** In each timeline, `key` is an order's id; entries for orders that are no longer open are dropped when met. */
export interface OrderBook {
  orders: Order[];
  series: { arrived: number; streams: Record<'quantity' | 'dueIn' | 'every', Stream> }[];
  /** Each series' next arrival; here `key` is the series. */
  arrivals: Timed[];
  /** By part: open orders by due time. */
  queues: Timed[][];
  /** By part: units that open orders ask for. */
  demand: number[];
  dueTimes: Timed[];
  deadlines: Timed[];
  shipped: number;
  failed: number;
}

export interface SupplierRecord {
  lotsOrdered: number;
  lotsDelivered: number;
  lotsDelayed: number;
  goodUnits: number;
  scrappedUnits: number;
  spent: number;
}

export interface FactoryState {
  seed: number;
  now: number;
  /** Something has happened at `now`, and the pass over the activities is still to come. */
  passDue: boolean;
  result: Result | null;
  /** Jobs by the time they next need attention; see `timeline.ts`. */
  calendar: Job[];
  /** Counts entries made in the calendar, to break ties. */
  scheduled: number;
  steps: number;
  ledger: Ledger;
  /** By bin. */
  stocks: Stock[];
  /** By station. */
  rentals: Rental[];
  workers: Worker[];
  assets: Asset[];
  /** By asset type: working minutes between services. */
  maintenance: (number | null)[];
  activities: ActivityState[];
  /** Every activity's index, first served first. */
  priority: number[];
  book: OrderBook;
  suppliers: SupplierRecord[];
}

export interface Factory {
  plant: Plant;
  state: FactoryState;
  /** Lookups derived from the state, which only make the run faster. */
  agenda: Agenda;
  /** Steps of no length, which skip the calendar. Empty whenever the run rests. */
  dueNow: Queue<Job>;
  onEvent?: (event: FactoryEvent) => void;
  /** Time is about to pass: the state as it stands holds from `state.now` to this later millisecond. */
  onLapse?: (until: number) => void;
}
