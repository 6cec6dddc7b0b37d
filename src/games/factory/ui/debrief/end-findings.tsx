import type { JSX } from 'preact';
import { findingsOf } from '../../analysis/debrief/findings';
import { LiveRecord } from '../charts/live-record';
import { FindingList } from './finding-list';

/** The findings of the run that has just ended. */
export function EndFindings(): JSX.Element {
  return <LiveRecord>{(record) => <FindingList record={record} findings={findingsOf(record)} />}</LiveRecord>;
}
