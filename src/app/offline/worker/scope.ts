/** The little of a service worker's globals that ours uses. TypeScript's own list cannot be mixed with the DOM's. */
import type { Release } from '../release';

export interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: LastingEvent;
  activate: LastingEvent;
  message: LastingEvent & MessageEvent<unknown>;
}

interface WorkerScope {
  /** The build writes it on the script's first line. */
  release: Release;
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
}

export const worker = self as unknown as WorkerScope;

/** The address of the site's folder. */
export const FOLDER = new URL('./', location.href).href;
