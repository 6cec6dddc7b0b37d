import type { ComponentType } from 'preact';
import type { GameProps } from '../kit/ports';

export type LoadGame = () => Promise<ComponentType<GameProps>>;

/** Each game, by the first word of its route. Its records are filed under that word too. */
export const GAMES = new Map<string, LoadGame>([
  ['factory', async () => (await import('../games/factory/ui/factory-game')).FactoryGame],
]);
