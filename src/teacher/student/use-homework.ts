import { useEffect, useRef, useState } from 'preact/hooks';
import { NEVER, auditTime, fromEvent, interval, merge, skip } from 'rxjs';
import {
  CLASSES_SHELF,
  RECEIPTS_SHELF,
  readNotes,
  type ClassNote,
  type Receipt,
} from '../../cloud/classes/student/notes';
import { messageOf } from '../../kit/message-of';
import type { SchoolPorts } from '../ports';
import { HOMEWORK_SHELF, readEnrolments, type Shelved } from './enrolment';
import type { Records } from './work';

/** Keeps "due in 5 minutes" true. */
const REREAD_MS = 30_000;
/** A round of sending reports several times. */
const GATHER_MS = 100;

export interface Homework extends Shelved {
  records: Records;
  /** By name, with those that have ended. */
  classes: ClassNote[];
  /** When it was read. */
  now: number;
  /** The account's records have not come since the page was loaded, so some may be missing. */
  unfetched?: 'fetching' | 'failed';
}

function unfetchedFrom(school: SchoolPorts['school']): Homework['unfetched'] {
  if (!school?.account$.value || school.sync$.value.reachedAt !== undefined) return undefined;
  return school.sync$.value.problem === undefined ? 'fetching' : 'failed';
}

async function read({ shelf, factory, school }: SchoolPorts): Promise<Homework> {
  // First, so that what is read next is no older than this says.
  const unfetched = unfetchedFrom(school);
  const [shelved, attempts, saves, elsewhere, receipts, notes] = await Promise.all([
    readEnrolments(shelf(HOMEWORK_SHELF)),
    factory.attempts(),
    factory.saves(),
    factory.elsewhere?.(),
    readNotes<Receipt>(shelf(RECEIPTS_SHELF)),
    readNotes<ClassNote>(shelf(CLASSES_SHELF)),
  ]);
  const classes = [...notes.values()].sort((a, b) => a.name.localeCompare(b.name));
  return {
    ...shelved,
    records: { attempts, saves, elsewhere, receipts, fetching: unfetched === 'fetching' },
    classes,
    now: Date.now(),
    unfetched,
  };
}

/** Reads again on a change of route, on news from the cloud, and on coming back to the tab, since another may have played on. */
export function useHomework(ports: SchoolPorts, route: string): [Homework | undefined, reread: () => Promise<void>] {
  const [homework, setHomework] = useState<Homework>();
  // What was read before can still be handed in.
  const known = useRef<Homework>({
    enrolments: [],
    problems: [],
    records: { attempts: [], saves: [] },
    classes: [],
    now: 0,
  });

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
    const news$ = merge(ports.arrivals$, ports.school?.sync$.pipe(skip(1)) ?? NEVER).pipe(auditTime(GATHER_MS));
    const subscription = merge(fromEvent(window, 'focus'), interval(REREAD_MS), news$).subscribe(() => void reread());
    return () => subscription.unsubscribe();
  }, [ports, route]);
  useEffect(() => {
    if (ports.school?.account$.value) void ports.school.syncNow();
  }, [ports]);
  return [homework, reread];
}
