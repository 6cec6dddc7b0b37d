/** Drafts as they are kept between visits, in any game's own format. */
import { messageOf } from '../message-of';
import type { DraftsPort } from '../ports';

export interface Stored {
  format: number;
  /** New at each write, so that a tab can tell its own writes from another's. */
  stamp: string;
  level: { title: string };
}

/** A row of the user's drafts. One that cannot be read stays as it is, and has a `problem`. */
export type Shelved<S extends Stored> = { id: string; savedAt: number } & (
  { stored: S; problem?: undefined } | { stored?: undefined; problem: string; data: unknown }
);

export class DraftShelf<S extends Stored> {
  /** `read` throws a sentence for the author. */
  constructor(
    readonly port: DraftsPort,
    private readonly read: (data: unknown) => S,
  ) {}

  /** Newest first. */
  async list(): Promise<Shelved<S>[]> {
    const saves = await this.port.saves();
    const rows = saves.map(({ level, savedAt, data }) => this.shelved(level, savedAt, data));
    return rows.sort((a, b) => b.savedAt - a.savedAt);
  }

  async find(id: string): Promise<Shelved<S> | undefined> {
    const save = (await this.port.saves()).find(({ level }) => level === id);
    return save && this.shelved(id, save.savedAt, save.data);
  }

  put(id: string, data: S): Promise<void> {
    return this.port.putSave({ level: id, savedAt: Date.now(), data });
  }

  private shelved(id: string, savedAt: number, data: unknown): Shelved<S> {
    try {
      return { id, savedAt, stored: this.read(data) };
    } catch (error) {
      return { id, savedAt, problem: messageOf(error), data };
    }
  }
}
