/** Charges the time that each order is open to whatever was holding its product up. */
import type { Plant } from '../../model/plant';
import type { FactoryState, Order } from '../../model/state';
import { addWait, type Waits } from './causes';

/** Orders followed at one time, and stories kept of lost ones and of late ones. Past these, orders are only counted. */
export const MOST_FOLLOWED = 1000;
export const MOST_STORIES = 250;

/** An order that was lost or late. */
export interface Story {
  order: Order;
  waits: Waits;
}

export interface OrderWaits {
  /** By part: time with any order for it open. */
  byPart: Waits[];
  /** By open order: its part's waits when it arrived. */
  followed: Map<number, Waits>;
  lost: Story[];
  late: Story[];
  /** Summed over every lost or late order that was followed, whether or not its story is kept. */
  troubled: Waits;
}

export function openOrderWaits({ parts }: Plant): OrderWaits {
  return { byPart: parts.map((): Waits => new Map()), followed: new Map(), lost: [], late: [], troubled: new Map() };
}

export function followOrder({ byPart, followed }: OrderWaits, { id, part }: Order): void {
  if (followed.size < MOST_FOLLOWED) followed.set(id, new Map(byPart[part]));
}

function storyOf({ byPart, followed }: OrderWaits, order: Order): Story | undefined {
  const before = followed.get(order.id);
  if (!before) return undefined;
  const gains = [...byPart[order.part]].map(([key, ms]): [number, number] => [key, ms - (before.get(key) ?? 0)]);
  return { order, waits: new Map(gains.filter(([, ms]) => ms > 0)) };
}

/** An order that is lost as it arrives has no wait to judge by, and takes `causeNow` as its cause. */
export function closeStory(log: OrderWaits, order: Order, causeNow: () => number | undefined): void {
  const lost = order.status === 'failed';
  const story = lost || order.late ? storyOf(log, order) : undefined;
  log.followed.delete(order.id);
  if (!story) return;
  const key = story.waits.size === 0 ? causeNow() : undefined;
  if (key !== undefined) story.waits.set(key, 1);
  for (const [cause, ms] of story.waits) addWait(log.troubled, cause, ms);
  const stories = lost ? log.lost : log.late;
  if (stories.length < MOST_STORIES) stories.push(story);
}

/** Orders past their due time and still open. */
export function overdueStories(log: OrderWaits, { book }: FactoryState): Story[] {
  const overdue = [...log.followed.keys()].map((id) => book.orders[id]).filter(({ late }) => late);
  return overdue.flatMap((order) => storyOf(log, order) ?? []);
}
