/** Written answers: an attempt's own in free play, and in homework one set for all the attempts at a level. */
import type { AttemptRecord, ProgressPort } from '../../../../kit/ports';
import { replyTo } from '../../analysis/marking/replies';
import type { Answer, Attempt } from '../../model/records';
import { counts, type Deadline } from '../homework/deadline';
import { readableAttempt } from '../session/readable-attempt';
import { setUnsavedAnswer, unsavedAnswer } from './unsaved-answers';

export class AnswerSheet {
  /** By question, what is typed and not yet stored. */
  private readonly unsaved = new Map<number, string>();
  /** One at a time, since each write builds on what it reads. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly progress: ProgressPort,
    private readonly opened: Pick<AttemptRecord, 'id' | 'level'>,
    private readonly questions: string[],
    private readonly deadline?: Deadline,
  ) {
    for (const index of questions.keys()) {
      const text = unsavedAnswer(opened.id, index);
      if (text !== undefined) this.unsaved.set(index, text);
    }
    // If this write fails too, the copy stays for the next time.
    this.store().catch(() => {});
  }

  /** For each question, the latest answer that is not empty, which is the one that the teacher marks. */
  async read(): Promise<Answer[]> {
    const holders = await this.inTurn(() => this.holders());
    return this.questions.map((question, index) => {
      const texts = holders.map((attempt) => this.textIn(attempt, index)).filter((text) => text.trim() !== '');
      return { question, text: this.unsaved.get(index) ?? texts.at(-1) ?? '' };
    });
  }

  /** Leaves the other answers as they are stored, since another tab may have changed them. */
  async write(index: number, text: string): Promise<void> {
    if (this.deadline && !counts(this.deadline, Date.now())) throw new Error('The due time has passed.');
    this.unsaved.set(index, text);
    setUnsavedAnswer(this.opened.id, index, text);
    await this.store();
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.queue.then(work);
    this.queue = turn.catch(() => {});
    return turn;
  }

  /** The attempts whose answers count, oldest first. */
  private async holders(): Promise<Attempt[]> {
    const { opened, deadline } = this;
    return (await this.progress.attempts())
      .filter(({ id, level, finishedAt }) =>
        deadline ? level === opened.level && counts(deadline, finishedAt) : id === opened.id,
      )
      .flatMap(({ data }) => readableAttempt(data) ?? []);
  }

  private textIn({ answers }: Attempt, index: number): string {
    return replyTo(this.questions, index, answers)?.text ?? '';
  }

  private store(): Promise<void> {
    return this.inTurn(async () => {
      for (const [index, text] of Array.from(this.unsaved)) {
        await this.storeOne(index, text);
        if (this.unsaved.get(index) !== text) continue;
        this.unsaved.delete(index);
        setUnsavedAnswer(this.opened.id, index, undefined);
      }
    });
  }

  private async storeOne(index: number, text: string): Promise<void> {
    const holders = await this.holders();
    if (holders.length === 0) throw new Error('This PC has no attempt to keep them with.');
    // An answer that is rubbed out must not bring back an older one.
    for (const attempt of text.trim() === '' ? holders : holders.slice(-1)) {
      const answers = this.questions.map((question, at) => ({
        question,
        text: at === index ? text : this.textIn(attempt, at),
      }));
      await this.progress.amendAttempt(attempt.id, { ...attempt, answers });
    }
  }
}
