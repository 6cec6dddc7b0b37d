import { counted, listed } from '../../../../kit/format';
import { nameAt, type OnlineTable } from '../../../../kit/table';
import { readTerms } from '../../model/online/terms';
import { optionsName } from '../words';

export const HALL = '/ladders/online';
export const OTHER_VERSION = 'This table needs another version of Shopfloor. Everyone at it should reload the page.';

export function tableRoute(code: string): string {
  return `${HALL}/${code}`;
}

/** "45 seconds", "5 minutes", "24 hours". */
export function lengthOfTime(seconds: number): string {
  if (seconds < 60) return counted(Math.ceil(seconds), 'second');
  return seconds < 7200 ? counted(Math.round(seconds / 60), 'minute') : counted(Math.round(seconds / 3600), 'hour');
}

export function termsName({ terms, patience }: OnlineTable): string {
  const options = readTerms(terms);
  return options ? `${optionsName(options)} · ${lengthOfTime(patience)} a turn` : 'Another version of the game';
}

export function rivalsAt(table: OnlineTable, uid: string): string {
  return listed(table.players.filter((one) => one !== uid).map((one) => nameAt(table, one)));
}
