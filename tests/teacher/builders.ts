/** Assignments, and hand-ins whose attempts were really simulated. No test runner is needed, so the bench can use them. */
import { digestOf } from '../../src/games/factory/analysis/marking/claim';
import { pickVariant, versionOf, type Level, type Plan, type Plant } from '../../src/games/factory/headless';
import type { Command } from '../../src/games/factory/model/commands';
import { leversOf } from '../../src/games/factory/model/levers';
import { ATTEMPT_FORMAT, type Attempt } from '../../src/games/factory/model/records';
import { replay } from '../../src/games/factory/model/replay';
import { reportOn } from '../../src/games/factory/model/report';
import { RULES_VERSION } from '../../src/games/factory/model/run';
import { ASSIGNMENT_FORMAT, type Assignment, type Grading } from '../../src/teacher/assignment/assignment';
import { assignedLevel } from '../../src/teacher/grading/levels';
import { HAND_IN_FORMAT, type HandIn, type HandedAttempt, type Student } from '../../src/teacher/hand-in/hand-in';
import { studentKey } from '../../src/teacher/hand-in/student';
import { campaignFiles, campaignText } from '../games/factory/builders';

/** The built-in levels' texts, by id. */
export const LEVEL_TEXTS: Record<string, string> = Object.fromEntries(
  campaignFiles.map(campaignText).map((text) => [(JSON.parse(text) as Level).id, text]),
);

export const DUE = Date.UTC(2040, 2, 1, 17);
export const HOUR = 3_600_000;

export function builtIn(...ids: string[]): Assignment['levels'] {
  return ids.map((id) => ({ id, title: (JSON.parse(LEVEL_TEXTS[id]) as Level).title }));
}

export function anAssignment({
  grading,
  ...changes
}: Partial<Omit<Assignment, 'grading'>> & { grading?: Partial<Grading> } = {}): Assignment {
  return {
    format: ASSIGNMENT_FORMAT,
    kind: 'shopfloor-assignment',
    id: '0123456789ab',
    revisedAt: DUE - 200 * HOUR,
    title: 'Week 3: order quantities',
    instructions: '',
    levels: builtIn('coffee-beans'),
    due: DUE,
    countLate: false,
    attemptLimit: null,
    labOpen: true,
    breakRoomOpen: true,
    seed: 4711,
    grading: { basis: 'run', stars: [4, 7, 10], estimate: 2, answer: 3, ...grading },
    ...changes,
  };
}

export function aStudent(number = 1): Student {
  return { name: `Student ${number}`, id: String(number).padStart(5, '0'), email: `s${number}@example.edu` };
}

/** The student's own variant of a level, with its hash and the right estimates. */
export function versionFor(assignment: Assignment, student: Student, id = assignment.levels[0].id) {
  const level = assignedLevel(assignment.levels.find((one) => one.id === id) ?? { id, title: id }, LEVEL_TEXTS);
  return versionOf(level, pickVariant(level, assignment.seed, studentKey(student.id)));
}

export interface Play {
  /** The assignment's first, unless given. */
  level?: string;
  /** The default plan, unless given. */
  plan?: (plant: Plant) => Plan;
  /** Changes to the plan by control, such as `{ 'activities.buy-beans.quantity': 40 }`. */
  levers?: Record<string, number>;
  commands?: Command[];
  /** One for each of the level's. Left out, none were asked for. */
  estimates?: (number | null)[] | 'right';
  answers?: string[];
  finishedAt?: number;
  /** Changes the record afterwards, as a cheat or an update would. */
  edit?: (attempt: Attempt) => unknown;
}

/** An edit: a score and stars that the run did not earn. */
export function raiseScore({ report }: Attempt) {
  report.score += 1000;
  report.stars = 3;
}

/** An edit: a run under earlier rules, whose result today's do not give. */
export function underOldRules(attempt: Attempt) {
  attempt.rules = [RULES_VERSION - 1];
  attempt.report.score += 1;
}

/** `number` counts the student's attempts, and gives each its own id, time and, on basis `plan`, luck. */
export function anAttempt(assignment: Assignment, student: Student, play: Play = {}, number = 0): HandedAttempt {
  const { level = assignment.levels[0].id, finishedAt = DUE - 100 * HOUR + number * 60_000 } = play;
  const { plant, hash, estimates } = versionFor(assignment, student, level);
  const plan = structuredClone(play.plan?.(plant) ?? plant.level.defaultPlan);
  for (const [id, value] of Object.entries(play.levers ?? {})) {
    const lever = leversOf(plant).find((one) => one.id === id);
    if (!lever) throw new Error(`${level} has no control ${id}.`);
    lever.set(plan, value);
  }
  const id = digestOf(assignment.id, student.id, level, number);
  const seed = assignment.grading.basis === 'run' ? assignment.seed : Number.parseInt(id.slice(0, 8), 16);
  const script = { seed, plan, commands: play.commands ?? [] };
  const given = play.estimates === 'right' ? estimates.map(({ expected }) => expected) : play.estimates;
  const data: Attempt = {
    format: ATTEMPT_FORMAT,
    id,
    levelHash: hash,
    rules: [RULES_VERSION],
    ...script,
    report: reportOn(replay(plant, script)),
    estimates: given ? estimates.map(({ question }, index) => ({ question, value: given[index] ?? null })) : [],
    answers: (plant.level.lesson?.questions ?? []).map((question, at) => ({
      question,
      text: play.answers?.[at] ?? '',
    })),
  };
  play.edit?.(data);
  return { level, finishedAt, data };
}

export function aHandIn(assignment: Assignment, student: Student = aStudent(), plays: Play[] = [{}]): HandIn {
  const attempts = plays.map((play, number) => anAttempt(assignment, student, play, number));
  const handedInAt = Math.max(DUE - HOUR, ...attempts.map(({ finishedAt }) => finishedAt));
  return { format: HAND_IN_FORMAT, kind: 'shopfloor-hand-in', assignment, student, attempts, handedInAt };
}
