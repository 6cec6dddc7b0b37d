import { useEffect, useState } from 'preact/hooks';
import { startWith, switchMap } from 'rxjs';
import { messageOf } from '../message-of';
import type { GamePorts } from '../ports';
import type { ClassLevels, ClassesPort } from './port';

export type SharingPorts = Pick<GamePorts, 'sharing' | 'arrivals$'>;

export interface Classes {
  /** As this PC has them. `undefined` until they have been read. */
  classes: ClassLevels[] | undefined;
  busy: boolean;
  /** How the last request went. */
  news?: string;
  problem?: string;
  /** One request at a time. */
  ask: (request: (port: ClassesPort) => Promise<void>, news: string) => void;
}

/** It asks the school nothing by itself. */
export function useClasses({ sharing: { classes: port }, arrivals$ }: SharingPorts): Classes {
  const [classes, setClasses] = useState<ClassLevels[]>();
  const [outcome, setOutcome] = useState<Pick<Classes, 'busy' | 'news' | 'problem'>>({ busy: false });
  const fail = (error: unknown): void => setOutcome({ busy: false, problem: messageOf(error) });
  useEffect(() => {
    const kept = async (): Promise<ClassLevels[]> => (await port?.kept().catch(fail)) ?? [];
    const reading = arrivals$.pipe(startWith(undefined), switchMap(kept)).subscribe(setClasses);
    return () => reading.unsubscribe();
  }, [port, arrivals$]);

  const ask: Classes['ask'] = (request, news) => {
    if (outcome.busy || !port) return;
    setOutcome({ busy: true });
    request(port).then(() => setOutcome({ busy: false, news }), fail);
  };
  return { classes, ...outcome, ask };
}
