/** Turns a stream of news, however fast, into a few short bulletins for a screen reader. */
import { counted, listed } from './format';

export interface News {
  text: string;
  /** Told sooner, and before the rest. */
  urgent: boolean;
  /** What it is counted as when there is no time to tell it, such as "order lost" and "orders lost". */
  one: string;
  many: string;
}

export interface Announcer {
  hear: (news: News) => void;
  /** Says at once what the player has asked for. News waits until it is over. */
  answer: (text: string) => void;
  /** Drops whatever is still untold. */
  hush: () => void;
}

/** Real milliseconds from one bulletin to the next, at the least. */
export const GAP_MS = { urgent: 5000, routine: 15_000 };
/** Real milliseconds. Things that happen together are told together. */
const GATHER_MS = 400;
/** Real milliseconds, at a screen reader's usual 180 words a minute. */
const WORD_MS = 333;
const MOST_TOLD = 2;
const MOST_SORTS = 4;

/** The newest few of one sort, and how many there were. */
interface Pile {
  count: number;
  latest: (News & { order: number })[];
}

function bulletinOf(piles: Pile[]): string {
  const byImportance = (a: News, b: News): number => Number(b.urgent) - Number(a.urgent);
  const told = piles
    .flatMap(({ latest }) => latest)
    .sort((a, b) => byImportance(a, b) || b.order - a.order)
    .slice(0, MOST_TOLD)
    .sort((a, b) => byImportance(a, b) || a.order - b.order);
  const rest = piles
    .map(({ count, latest }) => ({ ...latest[0], count: count - latest.filter((news) => told.includes(news)).length }))
    .filter(({ count }) => count > 0)
    .sort(byImportance);
  const sums = rest.slice(0, MOST_SORTS).map(({ count, one, many }) => counted(count, one, many));
  const others = rest.slice(MOST_SORTS).reduce((total, { count }) => total + count, 0);
  if (others > 0) sums.push(counted(others, 'other event'));
  return [...told.map(({ text }) => text), ...(sums.length > 0 ? [`Also ${listed(sums)}.`] : [])].join(' ');
}

export function createAnnouncer(speak: (text: string) => void): Announcer {
  const piles = new Map<string, Pile>();
  let heard = 0;
  let last = { at: -Infinity, lengthMs: 0 };
  let gatheredAt = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function tell(text: string): void {
    last = { at: performance.now(), lengthMs: text.split(' ').length * WORD_MS };
    speak(text);
  }

  function hush(): void {
    clearTimeout(timer);
    piles.clear();
  }

  function schedule(): void {
    clearTimeout(timer);
    if (piles.size === 0) return;
    const urgent = [...piles.values()].some(({ latest }) => latest[0].urgent);
    const dueAt = Math.max(gatheredAt, last.at + Math.max(last.lengthMs, GAP_MS[urgent ? 'urgent' : 'routine']));
    timer = setTimeout(() => {
      tell(bulletinOf([...piles.values()]));
      hush();
    }, dueAt - performance.now());
  }

  return {
    hear(news) {
      if (piles.size === 0) gatheredAt = performance.now() + GATHER_MS;
      const pile = piles.get(news.one);
      const latest = [...(pile?.latest ?? []), { ...news, order: heard++ }].slice(-MOST_TOLD);
      piles.set(news.one, { count: (pile?.count ?? 0) + 1, latest });
      if (!pile) schedule();
    },
    answer(text) {
      tell(text);
      schedule();
    },
    hush,
  };
}
