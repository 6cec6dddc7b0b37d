/** A class's written answers, question by question. */
import type { Standing, WrittenAnswer } from '../../grading/standing';
import type { Course } from '../course';
import type { Results } from './class-book';
import { hasChanged, markId } from './markbook';

export interface Reply {
  standing: Standing;
  answer: WrittenAnswer;
  /** Its `markId`. */
  id: string;
  /** It has no mark, or has changed since it got one. */
  toMark: boolean;
}

export interface Question {
  /** The level's place in the assignment, and the question's in the level. */
  place: number;
  index: number;
  text: string;
  /** Those left blank earn nothing, and are not here. */
  replies: Reply[];
}

export function questionsOf({ assignment, levels }: Course, { standings, marks }: Results): Question[] {
  return levels.flatMap((level, place) =>
    (level.lesson?.questions ?? []).map((text, index) => {
      const replies = standings.flatMap((standing) => {
        const answer = standing.levels[place].answers.at(index);
        const id = markId(standing.key, level.id, index);
        const mark = marks.get(id);
        if (!answer || (answer.text === '' && !mark)) return [];
        return { standing, answer, id, toMark: assignment.grading.answer > 0 && (!mark || hasChanged(mark, answer)) };
      });
      return { place, index, text, replies };
    }),
  );
}

export function leftToMark(questions: Question[]): number {
  return questions.flatMap(({ replies }) => replies).filter(({ toMark }) => toMark).length;
}
