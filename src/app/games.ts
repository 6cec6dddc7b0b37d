import type { ComponentType } from 'preact';
import type { GameProps } from '../kit/ports';

export type LoadGame = () => Promise<ComponentType<GameProps>>;

export interface GameEntry {
  /** The word that its records are filed under. */
  game: string;
  load: LoadGame;
}

/** Each game, and each further room of one, by the first word of its route. */
export const GAMES = new Map<string, GameEntry>([
  ['factory', { game: 'factory', load: async () => (await import('../games/factory/ui/factory-game')).FactoryGame }],
  ['lab', { game: 'factory', load: async () => (await import('../games/factory/lab/lab-game')).LabGame }],
  ['frenzy', { game: 'frenzy', load: async () => (await import('../games/frenzy/ui/frenzy-game')).FrenzyGame }],
]);
