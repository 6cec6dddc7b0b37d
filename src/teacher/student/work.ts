/** How far a student has got with an assignment, from the factory's records. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { buildPlant, estimatesOf, readAttempt, readSave, replyTo } from '../../games/factory/headless';
import { counted } from '../../kit/format';
import type { AttemptRecord, Elsewhere, SaveRecord } from '../../kit/ports';
import { answersOf, bareAnswers, withBareAnswers } from '../../kit/typed-answer';
import type { Assignment } from '../assignment/assignment';
import { bestFirst } from '../grading/ranking';
import { HAND_IN_FORMAT, type HandIn } from '../hand-in/hand-in';
import { deliveriesOf, type Delivery, type Receipts } from './class/deliveries';
import { countAt, type Enrolment } from './enrolment';
import { isKeyOf, ownLevel, type OwnLevel } from './own-levels';

export interface Records {
  /** Oldest first. */
  attempts: AttemptRecord[];
  saves: SaveRecord[];
  /** What an LMS holds. */
  elsewhere?: Elsewhere[];
  /** What classes have received. */
  receipts?: Receipts;
  /** More may be on their way from the account. */
  fetching?: boolean;
}

export interface Tally {
  done: number;
  of: number;
}

export interface LevelWork extends OwnLevel {
  /** Finished, oldest first. */
  attempts: AttemptRecord[];
  running: boolean;
  /** Attempts that a class or an LMS has counted, and that are not on this PC. */
  away: number;
  /** An LMS gets this level's score by itself. */
  inLms: boolean;
  /** Each attempt, for each class that it goes to. */
  deliveries: Delivery[];
  /** Attempts that may still be started. */
  left: number;
  /** Among those that can be graded. */
  best: Elsewhere['best'];
  /** The last attempt whose written answers count, or failing that the last of all. */
  latest: AttemptRecord | undefined;
  estimates: Tally;
  /** The estimates will be asked for before the next run. */
  toEstimate: boolean;
  answers: Tally;
  /** The figures may yet change. */
  fetching: boolean;
  /** An answer has a second wording, from another PC or tab. */
  disputed: boolean;
  /** Attempts on another variant, which another id or an earlier revision gave. */
  setAside: number;
}

/** A record that cannot be read is still handed in, but tells this page nothing. */
function readable<T>(read: (data: unknown) => T, record: { data: unknown } | undefined): T | undefined {
  try {
    return record && read(record.data);
  } catch {
    return undefined;
  }
}

function inTime({ countLate, due }: Assignment, attempts: AttemptRecord[]): AttemptRecord[] {
  return attempts.filter(({ finishedAt }) => countLate || finishedAt <= due);
}

/** A class goes by its own count and its own time of receipt. */
function gradable(
  assignment: Assignment,
  attempts: AttemptRecord[],
  deliveries: Delivery[],
  now: number,
): AttemptRecord[] {
  const { countLate, due } = assignment;
  const limit = assignment.attemptLimit ?? Infinity;
  if (deliveries.length === 0) return inTime(assignment, attempts.slice(0, limit));
  return deliveries
    .filter(({ attempt, receipt }) => (receipt?.number ?? attempts.indexOf(attempt) + 1) <= limit)
    .filter(({ receipt }) => countLate || (receipt?.receivedAt ?? now) <= due)
    .map(({ attempt }) => attempt);
}

function levelWork(enrolment: Enrolment, own: OwnLevel, records: Records, now: number): LevelWork {
  const { assignment } = enrolment;
  const { key, id, level } = own;
  const inAnyVariant = records.attempts.filter((attempt) => isKeyOf(attempt.level, assignment, id));
  // Without the level there is no telling which variant is the student's.
  const attempts = inAnyVariant.filter((attempt) => !level || attempt.level === key);
  const saved = records.saves.find((one) => one.level === key);
  const save = readable(readSave, saved);
  const running = Boolean(save?.snapshot);
  const inLms = records.elsewhere?.find((one) => one.level === key);
  const away = Math.max(inLms?.attempts ?? 0, countAt(enrolment, id) - attempts.length);
  const left = Math.max(0, (assignment.attemptLimit ?? Infinity) - attempts.length - away - Number(running));
  const deliveries = deliveriesOf(enrolment, attempts, records.receipts ?? new Map());
  const results = [...gradable(assignment, attempts, deliveries, now), ...(inLms?.best ? [inLms.best] : [])];
  // A class takes answers after the due time too, in case of an extension.
  const counting = deliveries.length > 0 ? attempts : inTime(assignment, attempts);
  const estimated = attempts.map((attempt) => readable(readAttempt, attempt)).find((one) => one?.estimates.length);
  const given = (estimated ?? save)?.estimates ?? [];
  const asked = level && assignment.grading.estimate > 0 ? estimatesOf(buildPlant(level)) : [];
  const written = counting.map((attempt) => readable(readAttempt, attempt)?.answers ?? []);
  const questions = level?.lesson?.questions ?? [];
  const answered = questions.filter((_, index) =>
    written.some((answers) => replyTo(questions, index, answers)?.text.trim()),
  );
  const filled = asked.filter(({ question }) => given.some((one) => one.question === question && one.value !== null));
  return {
    ...own,
    attempts,
    running,
    away,
    inLms: inLms !== undefined,
    deliveries,
    left,
    latest: counting.at(-1) ?? attempts.at(-1),
    toEstimate: !estimated && !inLms?.estimated && !running && left > 0,
    best: results.sort(bestFirst).at(0),
    estimates: { done: inLms?.estimated && !estimated ? asked.length : filled.length, of: asked.length },
    answers: { done: answered.length, of: questions.length },
    fetching: records.fetching ?? false,
    disputed: counting.some(({ data }) => answersOf(data).some(({ others }) => others)),
    setAside: inAnyVariant.length - attempts.length,
  };
}

export function workOn(enrolment: Enrolment, records: Records, now: number = Date.now()): LevelWork[] {
  const { assignment, student } = enrolment;
  return assignment.levels.map((level) => levelWork(enrolment, ownLevel(assignment, student.id, level), records, now));
}

export function handInOf({ assignment, student }: Enrolment, levels: LevelWork[], now: number): HandIn {
  const attempts = levels.flatMap(({ id, attempts: records }) =>
    records.map(({ finishedAt, data }) => ({ level: id, finishedAt, data: withBareAnswers(data) })),
  );
  return { format: HAND_IN_FORMAT, kind: 'shopfloor-hand-in', assignment, student, attempts, handedInAt: now };
}

/** Changes when a hand-in would tell the teacher something new. */
export function digestOf({ student }: Enrolment, levels: LevelWork[]): string {
  const attempts = levels.flatMap((level) => level.attempts);
  const work = attempts.map((attempt) => [attempt.id, readable(readAttempt, attempt) && bareAnswers(attempt.data)]);
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify([student.name, student.id, student.email, work]))));
}

/** What a hand-in made now would lack. */
export function gapsIn({ grading }: Assignment, levels: LevelWork[]): string[] {
  return levels.flatMap(({ title, attempts, running, away, inLms, answers }) => {
    const unanswered = answers.of - answers.done;
    return [
      running && `${title}: a run is in progress. It is not included until it ends.`,
      away > 0 &&
        `${title}: ${counted(away, 'attempt')} ${away === 1 ? 'is' : 'are'} ${inLms ? 'on another PC' : 'not in this account'}, and not included.`,
      !running && away === 0 && attempts.length === 0 && `${title}: not played yet.`,
      attempts.length > 0 &&
        unanswered > 0 &&
        `${title}: ${counted(unanswered, grading.answer > 0 ? 'question' : 'optional question')} not answered.`,
    ].filter((gap) => gap !== false);
  });
}
