/** Follows the game's name in the route of a level that is inside its link. */
export const SHARED = 'shared';

export function sharedRoute(game: string, packed: string): string {
  return `/${game}/${SHARED}/${packed}`;
}
