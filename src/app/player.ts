import { BehaviorSubject } from 'rxjs';
import * as profiles from '../progress/profiles';
import type { Profile } from '../progress/profiles';
import type { Store } from '../progress/store';
import { DEFAULT_SETTINGS, readSettings, type Settings } from './settings';

/** Whoever is playing in this tab, and their settings. */
export class Player {
  readonly profile$ = new BehaviorSubject(profiles.GUEST);
  readonly settings$ = new BehaviorSubject(DEFAULT_SETTINGS);

  constructor(private readonly store: Store) {}

  /** Takes up the profile last chosen on this PC, or stays the guest if that cannot be read. */
  async resume(): Promise<void> {
    await this.become(await profiles.currentProfile(this.store).catch(() => profiles.GUEST));
  }

  async switchTo(profile: Profile): Promise<void> {
    await profiles.setCurrentProfile(this.store, profile.id);
    await this.become(profile);
  }

  async create(name: string): Promise<void> {
    await this.switchTo(await profiles.createProfile(this.store, name));
  }

  async rename(id: string, name: string): Promise<void> {
    const renamed = await profiles.renameProfile(this.store, id, name);
    if (id === this.profile$.value.id) this.profile$.next(renamed);
  }

  async remove(id: string): Promise<void> {
    await profiles.deleteProfile(this.store, id);
    if (id === this.profile$.value.id) await this.become(profiles.GUEST);
  }

  /** Applies at once, and rejects if the change could not also be kept. */
  changeSettings(change: Partial<Settings>): Promise<void> {
    this.settings$.next({ ...this.settings$.value, ...change });
    return profiles.putSettings(this.store, this.profile$.value.id, this.settings$.value);
  }

  /** After they have come from another PC. It does nothing if someone else is playing by then. */
  async readSettingsAgain(): Promise<void> {
    const { id } = this.profile$.value;
    const stored = await profiles.storedSettings(this.store, id).catch(() => undefined);
    if (stored && id === this.profile$.value.id) this.settings$.next(readSettings(stored));
  }

  /**
   * For this tab alone: unlike `switchTo`, it is not taken up after a reload.
   * No screen is drawn between the change and `alongside`.
   */
  async become(profile: Profile, alongside?: () => void): Promise<void> {
    this.settings$.next(readSettings(await profiles.storedSettings(this.store, profile.id).catch(() => undefined)));
    this.profile$.next(profile);
    alongside?.();
  }
}
