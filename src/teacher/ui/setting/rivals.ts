/** Two versions of one assignment that were edited apart, setting by setting. */
import { digestOf } from '../../../games/factory/headless';
import { listed } from '../../../kit/format';
import type { Assignment } from '../../assignment/assignment';
import { when } from '../../student/due';
import { BASIS_NAMES } from '../words';
import { draftOf, dueOf, type Draft } from './draft';

/** The stored copy is not the one that this edit was made from. Nothing has been saved. */
export class EditedElsewhere extends Error {
  constructor(readonly theirs: Assignment) {
    super('This assignment has been edited elsewhere meanwhile, so nothing was changed.');
  }
}

export interface Setting {
  name: string;
  /** Those that are valid only together are one setting. */
  fields: (keyof Draft)[];
  shown: (draft: Draft) => string;
}

function typed(name: string, field: 'title' | 'instructions' | 'estimate' | 'answer'): Setting {
  return { name, fields: [field], shown: (draft) => draft[field] || 'Empty' };
}

function switched(name: string, field: 'countLate' | 'labOpen' | 'breakRoomOpen'): Setting {
  return { name, fields: [field], shown: (draft) => (draft[field] ? 'Yes' : 'No') };
}

/** A level's file may change while its title does not. */
function levelName({ title, text }: Draft['levels'][number]): string {
  return text === undefined ? title : `${title} (file ${digestOf(text).slice(0, 4)})`;
}

const SETTINGS: Setting[] = [
  typed('Title', 'title'),
  typed('Instructions', 'instructions'),
  { name: 'Levels', fields: ['levels'], shown: ({ levels }) => listed(levels.map(levelName)) || 'None' },
  { name: 'Due', fields: ['due'], shown: (draft) => (Number.isNaN(dueOf(draft)) ? 'Empty' : when(dueOf(draft))) },
  { name: 'Attempts at each level', fields: ['attemptLimit'], shown: (draft) => draft.attemptLimit || 'No limit' },
  switched('Late attempts count', 'countLate'),
  switched('The lab is open', 'labOpen'),
  switched('The break room is open', 'breakRoomOpen'),
  { name: 'What earns the stars', fields: ['basis'], shown: ({ basis }) => BASIS_NAMES[basis] },
  {
    name: 'Points for stars',
    fields: ['oneStar', 'twoStars', 'threeStars'],
    shown: ({ oneStar, twoStars, threeStars }) => listed([oneStar, twoStars, threeStars]),
  },
  typed('Points for each estimate', 'estimate'),
  typed('Points for each answer', 'answer'),
];

export function differences(one: Draft, other: Draft): Setting[] {
  return SETTINGS.filter(({ fields }) => fields.some((field) => digestOf(one[field]) !== digestOf(other[field])));
}

/** Whether saving `mine` would undo something in `theirs`. `from` is what mine began as, where that is known. */
export function wouldUndo(mine: Draft, theirs: Draft, from: Draft | undefined): boolean {
  const changed = from && differences(from, theirs);
  return differences(mine, theirs).some((setting) => changed?.includes(setting) ?? true);
}

/** Throws unless `next`, which was made `over` some copy or none, can replace the `stored` one with no edit lost. */
export function checkUnedited(stored: Assignment, next: Assignment, over: Assignment | undefined): void {
  if (wouldUndo(draftOf(next), draftOf(stored), over && draftOf(over))) throw new EditedElsewhere(stored);
}

/** Those that differ only because of their edit. */
export function theirsAlone(mine: Draft, theirs: Draft, from: Draft | undefined): Setting[] {
  const changed = differences(from ?? theirs, mine);
  return differences(mine, theirs).filter((setting) => !changed.includes(setting));
}

export function taking(settings: Setting[], theirs: Draft, mine: Draft): Draft {
  const taken = settings.flatMap(({ fields }) => fields.map((field) => [field, theirs[field]] as const));
  return { ...mine, ...Object.fromEntries(taken) };
}
