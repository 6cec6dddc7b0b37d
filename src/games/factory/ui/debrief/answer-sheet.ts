/** Written answers: an attempt's own in free play, and in homework one set for all the attempts at a level. */
import { NEVER, Subject, merge, type Observable } from 'rxjs';
import type { AttemptRecord, ProgressPort } from '../../../../kit/ports';
import { answersOf, withOthers, type TypedAnswer } from '../../../../kit/typed-answer';
import { replyTo } from '../../analysis/marking/replies';
import type { Attempt } from '../../model/records';
import { counts, type Deadline } from '../homework/deadline';
import { readableAttempt } from '../session/readable-attempt';
import { setUnsavedAnswer, unsavedAnswer } from './unsaved-answers';

interface Typing {
  text: string;
  /** The text that was on screen before it. */
  over?: string;
}

interface Holder {
  attempt: Attempt;
  /** Its data, as stored. */
  asRead: unknown;
}

const latestIn = (answers: TypedAnswer[]): number => Math.max(0, ...answers.map(({ writtenAt = 0 }) => writtenAt));

export class AnswerSheet {
  /** The answers may differ from those last read or written. */
  readonly changes$: Observable<void>;
  private readonly clashes$ = new Subject<void>();
  /** By question, what is typed and not yet stored. */
  private readonly unsaved = new Map<number, Typing>();
  /** One at a time, since each write builds on what it reads. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly progress: ProgressPort,
    private readonly opened: Pick<AttemptRecord, 'id' | 'level'>,
    private readonly questions: string[],
    private readonly deadline?: Deadline,
    arrivals$: Observable<void> = NEVER,
  ) {
    this.changes$ = merge(arrivals$, this.clashes$);
    for (const index of questions.keys()) {
      const text = unsavedAnswer(opened.id, index);
      if (text !== undefined) this.unsaved.set(index, { text });
    }
    // If this write fails too, the copy stays for the next time.
    this.store().catch(() => {});
  }

  /** For each question, the latest answer that is not empty, which is the one that the teacher marks. */
  async read(): Promise<TypedAnswer[]> {
    const holders = await this.inTurn(() => this.holders());
    return this.questions.map((question, index) => {
      const text = this.unsaved.get(index)?.text ?? this.standing(holders, index);
      const others = holders.flatMap((holder) => this.answerIn(holder, index).others ?? []);
      return withOthers({ question, text }, others);
    });
  }

  /** Leaves the other answers as they are stored. If this one is no longer `over`, what it has become is kept too. */
  async write(index: number, text: string, over?: string): Promise<void> {
    this.requireOpen();
    this.unsaved.set(index, { over, ...this.unsaved.get(index), text });
    setUnsavedAnswer(this.opened.id, index, text);
    await this.store();
  }

  /** Drops one of an answer's other wordings, or swaps it with the one that stands. */
  async choose(index: number, other: string, use: boolean): Promise<void> {
    this.requireOpen();
    await this.inTurn(async () => {
      if (use) await this.storeOne(index, { text: other }, true);
      for (const holder of await this.holders()) {
        const answer = this.answerIn(holder, index);
        const rest = answer.others?.filter((text) => text !== other) ?? [];
        if (answer.others?.includes(other)) await this.amend(holder, index, withOthers(answer, rest));
      }
    });
  }

  private requireOpen(): void {
    if (this.deadline && !counts(this.deadline, Date.now())) throw new Error('The due time has passed.');
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.queue.then(work);
    this.queue = turn.catch(() => {});
    return turn;
  }

  /** The attempts whose answers count, oldest first. */
  private async holders(): Promise<Holder[]> {
    const { opened, deadline } = this;
    return (await this.progress.attempts())
      .filter(({ id, level, finishedAt }) =>
        deadline ? level === opened.level && counts(deadline, finishedAt) : id === opened.id,
      )
      .flatMap(({ data }) => {
        const attempt = readableAttempt(data);
        return attempt ? [{ attempt, asRead: data }] : [];
      });
  }

  private answerIn({ attempt }: Holder, index: number): TypedAnswer {
    return { text: '', ...replyTo(this.questions, index, answersOf(attempt)), question: this.questions[index] };
  }

  private standing(holders: Holder[], index: number): string {
    const texts = holders.map((holder) => this.answerIn(holder, index).text);
    return texts.filter((text) => text.trim() !== '').at(-1) ?? '';
  }

  private store(): Promise<void> {
    return this.inTurn(async () => {
      for (const [index, typing] of Array.from(this.unsaved)) {
        await this.storeOne(index, typing);
        const since = this.unsaved.get(index)!;
        since.over = typing.text;
        if (since.text !== typing.text) continue;
        this.unsaved.delete(index);
        setUnsavedAnswer(this.opened.id, index, undefined);
      }
    });
  }

  private async storeOne(index: number, { text, over }: Typing, swap = false): Promise<void> {
    const holders = await this.holders();
    if (holders.length === 0) throw new Error('This PC has no attempt to keep them with.');
    const before = holders.map((holder) => this.answerIn(holder, index));
    const standing = this.standing(holders, index);
    const displaced = swap || (standing !== over && !text.includes(standing)) ? [standing] : [];
    const writtenAt = Math.max(Date.now(), latestIn(before) + 1);
    // An answer that is rubbed out must not bring back an older one.
    const blank = text.trim() === '';
    const replaces = blank ? writtenAt : latestIn(before.slice(0, -1));
    for (const holder of blank ? holders : holders.slice(-1)) {
      const { question, others = [] } = this.answerIn(holder, index);
      await this.amend(holder, index, withOthers({ question, text, writtenAt, replaces }, [...others, ...displaced]));
    }
    if (displaced.length > 0) this.clashes$.next();
  }

  private amend(holder: Holder, index: number, answer: TypedAnswer): Promise<void> {
    const answers = this.questions.map((_, at) => (at === index ? answer : this.answerIn(holder, at)));
    return this.progress.amendAttempt(holder.attempt.id, { ...holder.attempt, answers }, holder.asRead);
  }
}
