/**
 * Reads and writes go through Firestore's Lite SDK. It has no queue of its own, so a write either lands or fails with a
 * reason, and none can outlive its user. Only listening needs the full SDK.
 */
import { initializeApp, type FirebaseApp } from 'firebase/app';
import { connectAuthEmulator, inMemoryPersistence, initializeAuth, type Auth, type Persistence } from 'firebase/auth';
import { connectFirestoreEmulator, getFirestore, setLogLevel, type Firestore } from 'firebase/firestore/lite';
import { randomId } from '../kit/random-id';
import type { SchoolSettings } from './school-settings';

export interface Connection {
  settings: SchoolSettings;
  app: FirebaseApp;
  auth: Auth;
  db: Firestore;
}

export interface ConnectOptions {
  /** A stored sign-in is found again only under the same name. */
  name?: string;
  persistence?: Persistence[];
}

export function hostAndPort(address: string): [host: string, port: number] {
  const [host, port] = address.split(':');
  return [host, Number(port)];
}

export function connect(settings: SchoolSettings, options: ConnectOptions = {}): Connection {
  const { name = randomId(8), persistence = [inMemoryPersistence] } = options;
  const { apiKey, projectId, emulators } = settings;
  const app = initializeApp({ apiKey, projectId }, { name, automaticDataCollectionEnabled: false });
  // With no pop-up resolver, Auth loads no frame and no script from another host.
  const auth = initializeAuth(app, { persistence });
  if (emulators) connectAuthEmulator(auth, `http://${emulators.auth}`, { disableWarnings: true });
  // It would print each refused request whole, student's work included. The caller gets the error anyway.
  setLogLevel('silent');
  const db = getFirestore(app);
  if (emulators) connectFirestoreEmulator(db, ...hostAndPort(emulators.firestore));
  return { settings, app, auth, db };
}
