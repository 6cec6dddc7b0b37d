import { writeAs } from './profiles';
import { read, type Store } from './store';

/** One kind of a profile's papers, such as assignments or hand-ins. Each paper carries its own format version. */
export interface Shelf {
  get(id: string): Promise<unknown>;
  all(): Promise<{ id: string; data: unknown }[]>;
  /** All of them or none. */
  put(papers: { id: string; data: unknown }[]): Promise<void>;
  remove(ids: string[]): Promise<void>;
}

export function openShelf(store: Store, profile: string, shelf: string): Shelf {
  return {
    get: (id) => read(store, async ({ papers }) => (await papers.get([profile, shelf, id]))?.data),
    all: () =>
      read(store, async ({ papers }) =>
        (await papers.where({ profile, shelf }).toArray()).map(({ id, data }) => ({ id, data })),
      ),
    put: (added) =>
      writeAs(store, profile, async ({ papers }, outbox) => {
        for (const { id } of added) outbox.note(['paper', shelf, id]);
        await papers.bulkPut(added.map(({ id, data }) => ({ profile, shelf, id, data })));
      }),
    remove: (ids) =>
      writeAs(store, profile, async ({ papers }, outbox) => {
        await papers.bulkDelete(ids.map((id) => [profile, shelf, id]));
        for (const id of ids) outbox.note(['paper', shelf, id]);
      }),
  };
}
