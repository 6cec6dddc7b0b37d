import { useEffect, useRef, useState } from 'preact/hooks';
import { fromEvent, interval, merge } from 'rxjs';
import { messageOf } from '../../kit/message-of';
import type { SchoolPorts } from '../ports';
import { HOMEWORK_SHELF, readEnrolments, type Shelved } from './enrolment';
import type { Records } from './work';

/** Keeps "due in 5 minutes" true. */
const REREAD_MS = 30_000;

export interface Homework extends Shelved {
  records: Records;
  /** When it was read. */
  now: number;
}

async function read({ shelf, factory }: SchoolPorts): Promise<Homework> {
  const [shelved, attempts, saves] = await Promise.all([
    readEnrolments(shelf(HOMEWORK_SHELF)),
    factory.attempts(),
    factory.saves(),
  ]);
  return { ...shelved, records: { attempts, saves }, now: Date.now() };
}

/** Reads again on a change of route, and on coming back to the tab, since another may have played on. */
export function useHomework(ports: SchoolPorts, route: string): [Homework | undefined, reread: () => Promise<void>] {
  const [homework, setHomework] = useState<Homework>();
  // What was read before can still be handed in.
  const known = useRef<Homework>({ enrolments: [], problems: [], records: { attempts: [], saves: [] }, now: 0 });

  async function reread(): Promise<void> {
    known.current = await read(ports).catch((error: unknown) => ({
      ...known.current,
      problems: [messageOf(error)],
      now: Date.now(),
    }));
    setHomework(known.current);
  }

  useEffect(() => {
    void reread();
    const subscription = merge(fromEvent(window, 'focus'), interval(REREAD_MS)).subscribe(() => void reread());
    return () => subscription.unsubscribe();
  }, [ports, route]);
  return [homework, reread];
}
