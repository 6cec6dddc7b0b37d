/** A class's attempts and answers, from documents that a student's own program may have written. */
import * as z from 'zod/mini';
import type { Received } from '../../../cloud/classes/teacher/feed';
import { textOf } from '../../../cloud/classes/teacher/reading';
import { figure } from '../../../kit/format';
import type { HandedAttempt, Wording } from '../../hand-in/hand-in';
import { HAND_IN_LIMITS } from '../../hand-in/hand-in-file';

/** Characters kept of a written answer, as in a hand-in. */
const LONGEST_ANSWER = 10_000;
/** The last time that a `Date` can hold. */
const LATEST_MS = 8.64e15;

const attemptFields = z.object({
  uid: z.string(),
  email: z.string().check(z.includes('@')),
  level: z.string(),
  number: z.int().check(z.gte(1)),
  finishedAt: z.number().check(z.gte(0), z.lte(LATEST_MS)),
  edition: z.number(),
});
const answerList = z.array(z.object({ question: z.string(), text: z.string() }));
const withAnswers = z.looseObject({ answers: answerList });

export interface Sender {
  /** Of the account that sent their last attempt. */
  uid: string;
  attempts: HandedAttempt[];
  /** What those are made of. */
  documents: Received[];
}

function shortened(answers: Wording['answers']): Wording['answers'] {
  return answers.map(({ question, text }) => ({ question, text: text.slice(0, LONGEST_ANSWER) }));
}

export function answersIn(data: unknown): Wording['answers'] {
  return shortened(withAnswers.safeParse(data).data?.answers ?? []);
}

/** The record shows the last of its wordings. Which of them counts is for the grading to say. */
export function worded(attempt: HandedAttempt, more: Wording[]): HandedAttempt {
  const { data, received } = attempt;
  if (!received || more.length === 0) return attempt;
  const wordings = [...received.wordings, ...more].sort((a, b) => a.at - b.at);
  const shown = withAnswers.safeParse(data).success ? { ...(data as object), answers: wordings.at(-1)!.answers } : data;
  return { ...attempt, data: shown, received: { ...received, wordings } };
}

const inOrder = (all: Received[]): Received[] => [...all].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));

/** By email. `faults` has a line for each document that could not be read whole. */
export function sendersOf(
  attempts: Received[],
  answers: Received[],
): { senders: Map<string, Sender>; faults: string[] } {
  const senders = new Map<string, Sender>();
  const faults = new Set<string>();
  const complain = (kind: string, { id, fault }: Received, email: unknown): void =>
    void faults.add(
      `${kind}/${id}${textOf(email) && `, from ${textOf(email)}`}: ${fault ?? 'Its fields are damaged.'}`,
    );
  const emails = new Map(attempts.map(({ fields }) => [fields.uid, fields.email]));
  const changes = new Map<string, [Received, Wording][]>();
  for (const one of inOrder(answers)) {
    const [list, of] = [answerList.safeParse(one.value).data, textOf(one.fields.attempt)];
    if (!list || one.at === 0) complain('answers', one, emails.get(one.fields.uid));
    else changes.set(of, [...(changes.get(of) ?? []), [one, { at: one.at, answers: shortened(list) }]]);
  }
  for (const one of inOrder(attempts)) {
    const fields = one.at > 0 ? attemptFields.safeParse(one.fields).data : undefined;
    if (!fields || one.fault) complain('attempts', one, one.fields.email);
    if (!fields) continue;
    const { uid, email, number, ...played } = fields;
    const sender = senders.get(email) ?? { uid, attempts: [], documents: [] };
    senders.set(email, Object.assign(sender, { uid }));
    if (sender.attempts.length >= HAND_IN_LIMITS.attempts) {
      faults.add(`${email} has sent over ${figure(HAND_IN_LIMITS.attempts)} attempts. The later ones are not shown.`);
      continue;
    }
    const later = changes.get(one.id) ?? [];
    const received = { number, at: one.at, wordings: [{ at: one.at, answers: answersIn(one.value) }] };
    sender.attempts.push(
      worded(
        { ...played, data: one.value ?? null, received },
        later.map(([, wording]) => wording),
      ),
    );
    sender.documents.push(one, ...later.map(([document]) => document));
  }
  return { senders, faults: [...faults] };
}
