import { messageOf } from '../../../../kit/message-of';
import type { GamePorts, HomeworkTerms } from '../../../../kit/ports';
import { answersDeadline } from '../homework/deadline';
import { readableAttempt } from '../session/readable-attempt';
import { AnswerSheet } from './answer-sheet';
import { attemptsAt, openAttempt, runInProgress, type NamedAttempt } from './stored-attempts';
import type { Played } from './use-record';

export interface Opening {
  attempts: NamedAttempt[];
  /** Attempts made on any PC, as far as this one knows. */
  used?: number;
  /** In homework it has the answers and estimates that stand, whichever attempt holds them. */
  played?: Played;
  answerSheet?: AnswerSheet;
  /** The level has a run in progress. */
  running?: boolean;
  homework?: HomeworkTerms;
  problem?: string;
}

/** `id` may be `latest`. What is `shown` already stays, unless another PC's ending has taken its place. */
export async function openDebrief(ports: GamePorts, key: string, id: string, shown?: Opening): Promise<Opening> {
  const { progress } = ports;
  const [attempts, running, homework, elsewhere] = await Promise.all([
    attemptsAt(progress, key),
    runInProgress(progress, key),
    ports.homework.terms(key),
    progress.elsewhere?.(),
  ]);
  const away = elsewhere?.find(({ level }) => level === key)?.attempts ?? 0;
  const used = Math.max(attempts.length + away, homework?.attemptsCounted ?? 0);
  const known = { attempts, used, running, homework };
  const { attempt: open } = shown?.played ?? {};
  const same = attempts.find((attempt) => attempt.id === open?.id && attempt.score === open.report.score);
  if (same) return { ...known, answerSheet: shown!.answerSheet, played: shown!.played };
  const wanted = id === 'latest' ? attempts.at(-1) : attempts.find((attempt) => attempt.id === id);
  if (!wanted) {
    const problem = id === 'latest' ? 'Finish a run of this level first.' : 'This user has no such attempt on this PC.';
    return { ...known, problem };
  }
  try {
    const played = await openAttempt(progress, wanted);
    const [questions, deadline] = [played.plant.level.lesson?.questions ?? [], homework && answersDeadline(homework)];
    const answerSheet = new AnswerSheet(progress, wanted, questions, deadline, ports.arrivals$);
    const asked = homework && attempts.map(({ data }) => readableAttempt(data)).find((one) => one?.estimates.length);
    const { estimates } = asked ?? played.attempt;
    const attempt = { ...played.attempt, estimates, answers: await answerSheet.read() };
    return { ...known, answerSheet, played: { ...played, attempt } };
  } catch (error) {
    return { ...known, problem: messageOf(error) };
  }
}
