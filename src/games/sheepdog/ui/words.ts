import { counted, listed } from '../../../kit/format';
import type { Level } from '../model/level';
import { starLeaps } from '../model/step';

export const DIFFICULTIES = ['Gentle', 'Easy', 'Tricky', 'Hard', 'Fiendish'];

export function starWords(level: Level): string {
  const [, two, three] = starLeaps(level);
  return `The dog has ${level.dog.endurance} leaps. Keep ${two} for two stars, or ${three} for three.`;
}

export function pastureWords({ pasture, features, sheep }: Level): string {
  const kinds = [...new Set(features.map(({ kind }) => kind))];
  const things = kinds.map((kind) => counted(features.filter((feature) => feature.kind === kind).length, kind));
  return `A pasture of ${pasture.width} by ${pasture.height} metres, with ${listed([...things, counted(sheep.length, 'sheep', 'sheep'), 'the dog'])}`;
}
