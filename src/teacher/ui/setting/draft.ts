/** An assignment as it stands in the form, where a field may hold anything. */
import * as z from 'zod/mini';
import { figure } from '../../../kit/format';
import { randomId } from '../../../kit/random-id';
import { ASSIGNMENT_FORMAT, type Assignment } from '../../assignment/assignment';
import { ASSIGNMENT_LIMITS } from '../../assignment/assignment-schema';
import { fairSeed } from '../../assignment/fair-seeds';
import { typedNumber } from '../words';

const draftSchema = z.object({
  title: z.string(),
  instructions: z.string(),
  levels: z.array(z.object({ id: z.string(), title: z.string(), text: z.optional(z.string()) })),
  /** On this PC's clock, as a `datetime-local` field has it. */
  due: z.string(),
  countLate: z.boolean(),
  /** Empty for no limit. */
  attemptLimit: z.string(),
  labOpen: z.boolean(),
  breakRoomOpen: z.boolean(),
  basis: z.enum(['run', 'plan']),
  oneStar: z.string(),
  twoStars: z.string(),
  threeStars: z.string(),
  estimate: z.string(),
  answer: z.string(),
});

/** `from` is the assignment as it stood when this edit of it began. Drafts kept by earlier versions lack it. */
export const keptDraftSchema = z.extend(draftSchema, { from: z.optional(draftSchema) });

export type KeptDraft = z.output<typeof keptDraftSchema>;
export type Draft = z.output<typeof draftSchema>;
export type DraftFaults = Partial<Record<keyof Draft, string>>;

export const POINT_FIELDS = ['oneStar', 'twoStars', 'threeStars', 'estimate', 'answer'] as const;
const MINUTE_MS = 60_000;

function localTime(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
}

/** Work due at 23:59 is on time to the end of that minute. */
export function dueOf({ due }: Draft): number {
  return new Date(due).getTime() + MINUTE_MS - 1;
}

export function blankDraft(now: number): Draft {
  const due = new Date(now);
  due.setDate(due.getDate() + 7);
  return {
    title: '',
    instructions: '',
    levels: [],
    due: localTime(due.setHours(23, 59)),
    countLate: false,
    attemptLimit: '3',
    labOpen: true,
    breakRoomOpen: true,
    basis: 'run',
    oneStar: '6',
    twoStars: '8',
    threeStars: '10',
    estimate: '2',
    answer: '2',
  };
}

export function draftOf(assignment: Assignment): Draft {
  const { title, instructions, levels, countLate, labOpen, breakRoomOpen, grading } = assignment;
  const [oneStar, twoStars, threeStars] = grading.stars.map(String);
  return {
    ...{ title, instructions, levels, countLate, labOpen, breakRoomOpen, oneStar, twoStars, threeStars },
    due: localTime(assignment.due),
    attemptLimit: String(assignment.attemptLimit ?? ''),
    basis: grading.basis,
    estimate: String(grading.estimate),
    answer: String(grading.answer),
  };
}

export function faultsOf(draft: Draft): DraftFaults {
  const { attempts, points, levels } = ASSIGNMENT_LIMITS;
  const faults: DraftFaults = {};
  if (draft.title.trim() === '') faults.title = 'Give it a title.';
  if (draft.levels.length === 0) faults.levels = 'Choose at least one level.';
  if (draft.levels.length > levels) faults.levels = `Choose at most ${levels} levels.`;
  if (!/^[2-9]\d{3}-/.test(draft.due)) faults.due = 'Give a day and a time, with the year in four digits.';
  const limit = typedNumber(draft.attemptLimit);
  if (draft.attemptLimit.trim() !== '' && !(Number.isInteger(limit) && limit >= 1 && limit <= attempts)) {
    faults.attemptLimit = `Give a whole number from 1 to ${attempts}, or leave it empty.`;
  }
  const [one, two, three] = POINT_FIELDS.map((field) => typedNumber(draft[field]));
  if (two < one) faults.twoStars = 'Give at least as much as for one star.';
  if (three < two) faults.threeStars = 'Give at least as much as for two stars.';
  for (const field of POINT_FIELDS) {
    if (!(typedNumber(draft[field]) <= points)) faults[field] = `Give 0 to ${figure(points)}, to two decimals at most.`;
  }
  return faults;
}

/** `others` are the teacher's assignments so far. */
export function newIdentity(others: Assignment[], copied?: Assignment): Pick<Assignment, 'id' | 'seed'> {
  return { seed: fairSeed(others, copied), id: randomId(6) };
}

/** For a draft with no faults. `base` is a new identity, or the assignment that is being edited. */
export function assignmentOf(draft: Draft, base: Pick<Assignment, 'id' | 'seed'> & { due?: number }): Assignment {
  const { levels, countLate, labOpen, breakRoomOpen, basis } = draft;
  const [one, two, three, estimate, answer] = POINT_FIELDS.map((field) => typedNumber(draft[field]));
  return {
    format: ASSIGNMENT_FORMAT,
    kind: 'shopfloor-assignment',
    id: base.id,
    revisedAt: Date.now(),
    title: draft.title.trim(),
    instructions: draft.instructions.trim(),
    levels,
    due: base.due !== undefined && localTime(base.due) === draft.due ? base.due : dueOf(draft),
    countLate,
    attemptLimit: draft.attemptLimit.trim() === '' ? null : typedNumber(draft.attemptLimit),
    labOpen,
    breakRoomOpen,
    seed: base.seed,
    grading: { basis, stars: [one, two, three], estimate, answer },
  };
}
