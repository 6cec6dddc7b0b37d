import type { SchoolSettings } from '../cloud/school-settings';
import type { SchoolLink } from '../cloud/session';
import type { Services } from './services';
import type { Sync } from './sync/sync';

export interface School extends SchoolLink {
  /** Made by `createSync`. `sync$` and `syncNow` are its own. */
  readonly sync: Sync;
}

/** Takes up a sign-in that this tab already has, with no wait for Firebase's code or for the network. */
export function openSchool(_settings: SchoolSettings, _services: Services): Promise<School> {
  return Promise.reject(new Error('Not built yet.'));
}
