import { counted } from '../../../kit/format';
import { isNewer } from '../../../kit/unreadable';
import type { Shelf } from '../../../progress/shelf';
import { newerVersion } from '../../papers';

/** Of the teacher's stored papers. Raise it with any change of their shape, and add a migration and a sample. */
export const PAPER_FORMAT = 1;

export interface Contents<T> {
  papers: Map<string, T>;
  /** Says which papers were left out, and why. They stay on the shelf. */
  problems: string[];
}

/** A shelf whose papers are all of one shape. */
export interface Drawer<T> {
  all(): Promise<Contents<T>>;
  /** A damaged paper is as good as none. Rejects for a newer one, which must not be written over. */
  get(id: string): Promise<T | undefined>;
  put(papers: [id: string, value: T][]): Promise<void>;
  remove(ids: string[]): Promise<void>;
  empty(): Promise<void>;
}

/** `what` names one paper, and `read` throws for a value of the wrong shape. */
export function openDrawer<T>(shelf: Shelf, what: string, read: (value: unknown) => T): Drawer<T> {
  function opened(data: unknown): T | undefined {
    try {
      const { format, value } = data as { format: unknown; value: unknown };
      return format === PAPER_FORMAT ? read(value) : undefined;
    } catch {
      return undefined;
    }
  }
  return {
    async all() {
      const stored = await shelf.all();
      const papers = new Map<string, T>();
      for (const { id, data } of stored) {
        const value = opened(data);
        if (value !== undefined) papers.set(id, value);
      }
      const newer = stored.filter(({ data }) => isNewer(data, PAPER_FORMAT)).length;
      const damaged = stored.length - papers.size - newer;
      const problems = [
        newer > 0 && `Not shown: ${counted(newer, what)} made by a newer version of Shopfloor. Reload the page.`,
        damaged > 0 && `Not shown: ${counted(damaged, `damaged ${what}`)} on this PC.`,
      ];
      return { papers, problems: problems.filter((problem) => problem !== false) };
    },
    async get(id) {
      const data = await shelf.get(id);
      if (isNewer(data, PAPER_FORMAT)) throw newerVersion(what);
      return opened(data);
    },
    put: (papers) => shelf.put(papers.map(([id, value]) => ({ id, data: { format: PAPER_FORMAT, value } }))),
    remove: (ids) => shelf.remove(ids),
    empty: async () => shelf.remove((await shelf.all()).map(({ id }) => id)),
  };
}
