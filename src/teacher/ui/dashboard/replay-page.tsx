import type { JSX } from 'preact';
import { versionOf } from '../../../games/factory/headless';
import { AttemptViewer } from '../../../games/factory/viewer';
import { asItWas } from '../../assignment/as-it-was';
import { VERDICT_WORDS } from '../../grading';
import type { Standing } from '../../grading/standing';
import type { Course } from '../course';
import { Bar } from '../frame';
import { studentRoute } from './bits';

export interface ReplayPageProps {
  course: Course;
  standing: Standing;
  /** The level's place in the assignment, and the attempt's in the level. */
  place: number;
  index: number;
}

/** On the student's own variant of the teacher's level, as it was set when they played it. */
export function ReplayPage({ course, standing, place, index }: ReplayPageProps): JSX.Element {
  const { variant, attempts } = standing.levels[place];
  const { data, check, number } = attempts[index];
  const then = asItWas(course.assignment, course.texts, standing.student.id, { level: course.levels[place].id, data });
  const { level } = then ?? versionOf(course.levels[place], variant).plant;
  const name = `Attempt ${number}`;
  const header = (
    <Bar
      title={standing.student.name}
      caption={[level.title, variant && `Variant ${variant}`, name].filter(Boolean).join(' · ')}
      back={[studentRoute(course, standing.key), 'Their work']}
      actions={
        <p class="teach-verdict">
          <b>{VERDICT_WORDS[check.verdict]}.</b> {check.reason}
        </p>
      }
    />
  );
  return <AttemptViewer key={`${standing.key} ${place} ${index}`} {...{ name, level, data, header }} />;
}
