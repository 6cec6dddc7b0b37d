/** Which Firebase project is the school's. It is read at start-up, so it needs none of Firebase's code. */

/** A classic script beside `index.html`, which declares `firebaseConfig` as the Firebase console gives it. */
export const SETTINGS_FILE = 'firebase-settings.js';

export interface SchoolSettings {
  apiKey: string;
  projectId: string;
  /** Each is a host and a port. */
  emulators?: { auth: string; firestore: string };
}

declare const firebaseConfig: unknown;

/** Throws, naming the field at fault. Fields that Shopfloor does not use are left out. */
export function checkSchoolSettings(given: unknown): SchoolSettings {
  const { apiKey, projectId, emulators } = (given ?? {}) as Partial<SchoolSettings>;
  if (typeof apiKey !== 'string' || !/^[\w-]+$/.test(apiKey)) throw new Error('The apiKey is missing or damaged.');
  if (typeof projectId !== 'string' || !/^[a-z][a-z\d-]{3,62}$/.test(projectId)) {
    throw new Error('The projectId is missing or damaged.');
  }
  if (!emulators) return { apiKey, projectId };
  const { auth, firestore } = emulators;
  // Emulators take any password, so they are never on another host.
  if (![auth, firestore].every((address) => /^(127\.0\.0\.1|localhost):\d+$/.test(address))) {
    throw new Error('The emulators must be on this PC, at an address such as 127.0.0.1:9099.');
  }
  return { apiKey, projectId, emulators: { auth, firestore } };
}

/** `undefined` where the site has no Firebase project. Throws if its settings file is at fault. */
export function siteSchoolSettings(): SchoolSettings | undefined {
  // A `const` in a classic script is global, but no property of `window`.
  if (typeof firebaseConfig === 'undefined') {
    throw new Error(`${SETTINGS_FILE} did not load, or has a mistake in it. The Teacher page can make a new one.`);
  }
  try {
    return firebaseConfig === null ? undefined : checkSchoolSettings(firebaseConfig);
  } catch (cause) {
    throw new Error(`${SETTINGS_FILE}: ${(cause as Error).message}`, { cause });
  }
}

export function schoolSettingsText(settings: SchoolSettings): string {
  return `const firebaseConfig = ${JSON.stringify(settings, null, 2)};\n`;
}
