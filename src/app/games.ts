import type { ComponentType } from 'preact';
import type { GameProps } from '../kit/ports';

export type LoadGame = () => Promise<ComponentType<GameProps>>;

export interface GameEntry {
  /** The word that its records are filed under. */
  game: string;
  /** As a player knows it. */
  title: string;
  load: LoadGame;
}

/** Each game, and each further room of one, by the first word of its route. */
export const GAMES = new Map<string, GameEntry>([
  [
    'factory',
    {
      game: 'factory',
      title: 'The factory course',
      load: async () => (await import('../games/factory/ui/factory-game')).FactoryGame,
    },
  ],
  [
    'lab',
    { game: 'factory', title: 'The lab', load: async () => (await import('../games/factory/lab/lab-game')).LabGame },
  ],
  [
    'editor',
    {
      game: 'factory',
      title: 'The editor',
      load: async () => (await import('../games/factory/editor/editor-game')).EditorGame,
    },
  ],
  [
    'frenzy',
    {
      game: 'frenzy',
      title: 'Factory Frenzy',
      load: async () => (await import('../games/frenzy/ui/frenzy-game')).FrenzyGame,
    },
  ],
  [
    'ladders',
    {
      game: 'ladders',
      title: 'Snakes and Ladders',
      load: async () => (await import('../games/ladders/ui/ladders-game')).LaddersGame,
    },
  ],
  [
    'sheepdog',
    {
      game: 'sheepdog',
      title: 'Sheepdog',
      load: async () => (await import('../games/sheepdog/ui/sheepdog-game')).SheepdogGame,
    },
  ],
  [
    'bluesky',
    {
      game: 'bluesky',
      title: 'Blue Sky',
      load: async () => (await import('../games/bluesky/ui/bluesky-game')).BlueSkyGame,
    },
  ],
]);
