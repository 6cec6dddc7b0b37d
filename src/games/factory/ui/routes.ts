/** The factory's addresses. `key` names a level, as `LevelEntry` does. */
import { HOMEWORK_KEY } from '../../../kit/ports';
import { SHARED } from '../../../kit/share/link-route';

/** Starts the key of a draft that is being tried in the editor. No other key has a colon. */
export const TRIAL_KEY = 'draft:';

export function draftRoute(id: string): string {
  return `/editor/draft/${encodeURIComponent(id)}`;
}

/** The editor, on a new copy of the level. */
export function copyRoute(key: string): string {
  return `/editor/copy/${encodeURIComponent(key)}`;
}

/** A level inside its link. The other pages keep their meaning for a built-in level whose id is the same word. */
export function isSharedPath([first, second]: string[]): boolean {
  return first === SHARED && second !== undefined && !['data', 'notes', 'debrief'].includes(second);
}

/** The page that lists the level. */
export function homeOf(key: string): { label: string; route: string } {
  if (key.startsWith(TRIAL_KEY)) return { label: 'Back to the editor', route: draftRoute(key.slice(TRIAL_KEY.length)) };
  return key.startsWith(HOMEWORK_KEY)
    ? { label: 'Homework', route: '/homework' }
    : { label: 'All levels', route: '/factory' };
}

export function routeOf(key: string): string {
  if (key.startsWith(TRIAL_KEY)) return `${homeOf(key).route}/play`;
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
