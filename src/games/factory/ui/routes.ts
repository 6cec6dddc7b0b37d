/** The factory's addresses. `key` names a level, as `LevelEntry` does. */
import { HOMEWORK_KEY } from '../../../kit/ports';

/** The page that lists the level. */
export function homeOf(key: string): { label: string; route: string } {
  return key.startsWith(HOMEWORK_KEY)
    ? { label: 'Homework', route: '/homework' }
    : { label: 'All levels', route: '/factory' };
}

export function routeOf(key: string): string {
  return `/factory/${encodeURIComponent(key)}`;
}

export function dataSheetRoute(key: string): string {
  return `${routeOf(key)}/data`;
}

export function notesRoute(key: string): string {
  return `${routeOf(key)}/notes`;
}

export function debriefRoute(key: string, attempt: string): string {
  return `${routeOf(key)}/debrief/${encodeURIComponent(attempt)}`;
}

/** The lab on the level's saved run, or on a finished attempt, perhaps at one of its factory milliseconds. */
export function labRoute(key: string, attempt?: string, at?: number): string {
  const path = attempt === undefined ? [key] : at === undefined ? [key, attempt] : [key, attempt, at];
  return `/lab/${path.map(encodeURIComponent).join('/')}`;
}
