import type { Report } from '../../model/report';
import type { FindingKind } from '../debrief/finding';
import type { Outcome } from './check';

export interface Played {
  report: Report;
  findings: FindingKind[];
}

/** What has been simulated already, since a class that shares a seed tries the same few plans. Keys are digests. */
export type MarkingCache = Map<string, { played?: Played; average?: Outcome }>;
