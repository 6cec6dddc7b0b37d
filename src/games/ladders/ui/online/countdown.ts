/** How long a table must still wait for someone. It only guides the screen: the rules go by the server's own clock. */
import { useEffect, useRef, useState } from 'preact/hooks';
import { patienceAt, type OnlineTable } from '../../../../kit/table';
import type { OnlineProps } from './parts';

export interface TableProps extends OnlineProps {
  table: OnlineTable;
  /** Milliseconds by which this PC's clock is ahead of the server's. */
  lead: number;
}

/** A change that is heard as it happens tells the server's time. The first state may be old, and tells only a bound. */
export function useClockLead(movedAt: number | undefined): number {
  const heard = useRef<{ movedAt?: number; first: number; live?: number }>({ first: 0 }).current;
  if (movedAt !== undefined && movedAt !== heard.movedAt) {
    const lead = Date.now() - movedAt;
    if (heard.movedAt === undefined) heard.first = Math.min(0, lead);
    else heard.live = Math.min(heard.live ?? lead, lead);
    heard.movedAt = movedAt;
  }
  return heard.live ?? heard.first;
}

/** The component renders again each second until there are none. */
export function useSecondsLeft({ table, lead }: TableProps): number {
  const [, setTime] = useState(0);
  const left = Math.max(0, patienceAt(table) - (Date.now() - lead - table.movedAt) / 1000);
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => setTime(Date.now()), 1000) : undefined;
    return () => clearTimeout(timer);
  });
  return left;
}
