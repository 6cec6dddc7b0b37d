import { HOMEWORK_KEY } from '../../kit/ports';

/** Rooms whose routes name a level next. */
const BY_LEVEL = new Set(['factory', 'lab']);

/**
 * The nearest route to `path` that opens in a tab, which has none of the frame's records.
 * `opening` is the frame's first route: for homework, it is the link that brings the assignment.
 */
export function tabRoute(path: string[], opening: string[]): string[] {
  const [room, level = ''] = path;
  if (room === 'homework' || level.startsWith(HOMEWORK_KEY)) {
    const brings = ([first, second]: string[]): boolean => first === 'homework' && /^(add|join)$/.test(second);
    return [path, opening].find(brings) ?? ['homework'];
  }
  if ((room === 'ladders' && level === 'online') || (room === 'sheepdog' && level === 'shared')) return path;
  return path.slice(0, BY_LEVEL.has(room) && !level.startsWith('file-') ? 2 : 1);
}
