/** One student's attempts, estimates and answers. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { versionOf } from '../../../games/factory/headless';
import { counted, figure } from '../../../kit/format';
import { Icon } from '../../../kit/widgets/icon';
import { Confirm } from '../../../kit/widgets/confirm';
import { deletedRemark, doubtsAbout, mostPoints } from '../../grading';
import type { Standing } from '../../grading/standing';
import type { Arrival, Student } from '../../hand-in/hand-in';
import { workKey } from '../../hand-in/register';
import { when } from '../../student/due';
import { Bullets, Card, Note, Problems } from '../frame';
import { AttemptTable } from './attempt-table';
import { Flags } from './bits';
import type { ClassBook, Results } from './class-book';
import { Exceptions } from './exceptions';
import { MarkField } from './mark-field';
import { markId } from './markbook';
import { standingFlags } from './rows';

interface LevelCardProps {
  book: ClassBook;
  results: Results;
  standing: Standing;
  /** The level's place in the assignment. */
  place: number;
}

function LevelCard({ book, results, standing, place }: LevelCardProps): JSX.Element {
  const level = book.course.levels[place];
  const { variant, attempts, estimates, answers, points, stuck, deleted } = standing.levels[place];
  const asked = versionOf(level, variant).estimates;
  return (
    <Card title={variant === undefined ? level.title : `${level.title}, variant ${variant}`}>
      <p class="teach-hint">
        Points: {figure(points.stars)} for stars, {figure(points.estimates)} for estimates and {figure(points.answers)}{' '}
        for answers.{stuck && ' They seem to be stuck here.'}
      </p>
      {deleted > 0 && <Note tone="warning">{deletedRemark(standing.levels[place])}</Note>}
      {attempts.length > 0 ? <AttemptTable {...{ book, standing, place }} /> : deleted === 0 && <p>Not played.</p>}
      {estimates.map(({ question, given, expected, right }, index) => (
        <div key={index} class="teach-reply">
          <h3>{question}</h3>
          <p>
            <Icon name={right ? 'check' : 'close'} /> {given === null ? 'None given' : figure(given)}:{' '}
            {right ? 'close enough to' : 'it should be'} {figure(expected)} {asked[index]?.unit}
          </p>
          <p class="teach-hint">{asked[index]?.working.join(' ')}</p>
        </div>
      ))}
      {attempts.length > 0 &&
        answers.map((answer, index) => (
          <div key={index} class="teach-reply">
            <h3>{answer.question}</h3>
            <div class="teach-row">
              <p class="teach-written">{answer.text || <small>No answer.</small>}</p>
              <MarkField
                {...{ book, results, answer }}
                id={markId(standing.key, level.id, index)}
                label={`Mark for ${level.title}, question ${index + 1}`}
              />
            </div>
            {answer.receivedAt !== undefined && <p class="teach-hint">Received {when(answer.receivedAt)}.</p>}
            {answer.late && (
              <p class="teach-hint teach-written">
                <b>Received late, {when(answer.late.receivedAt)}, and not counted:</b> {answer.late.text}
              </p>
            )}
          </div>
        ))}
    </Card>
  );
}

export interface StudentPageProps {
  book: ClassBook;
  results: Results;
  entry: Standing | Results['unchecked'][number];
  onRemoved: () => void;
  onRemoveFromClass?: (standing: Standing) => void;
}

const idsOf = ({ id, email }: Student): string => (email === '' || email === id ? id : `${id} · ${email}`);
const arrivalLine = ({ file, name, handedInAt }: Arrival): string => `${file}: made ${when(handedInAt)}, as ${name}`;

export function StudentPage({ book, results, entry, onRemoved, onRemoveFromClass }: StudentPageProps): JSX.Element {
  const [removing, setRemoving] = useState(false);
  const { assignment, texts } = book.course;
  const standing = 'levels' in entry ? entry : undefined;
  const inClass = results.works.some((work) => work.inClass && workKey(work) === entry.key);
  const filed = !inClass || Boolean(standing?.arrivals.length);
  // The marks of a student in a class also stand for work that is not being removed.
  const remove = (): void => void book.remove(entry.key, inClass).then(onRemoved);
  return (
    <>
      <div class="teach-row">
        <p>
          {standing && (
            <b class="teach-total">
              {figure(standing.points)} of {counted(mostPoints(assignment, texts), 'point')}
              {standing.ruling.points !== undefined && ', set by hand'}{' '}
            </b>
          )}
          <small>
            {idsOf(entry.student)}
            {standing && !inClass && ` · handed in ${when(standing.handedInAt)}, by their clock`}
          </small>{' '}
          {standing && inClass && (
            <Flags flags={standingFlags(standing).filter((flag) => flag === 'unverified' || flag === 'left')} />
          )}
        </p>
        {standing && inClass && (
          <button type="button" class="button" onClick={() => onRemoveFromClass?.(standing)}>
            {standing.inClass?.member === false ? 'Delete their work' : 'Remove from the class'}
          </button>
        )}
        {book.source.remove && filed && (
          <button type="button" class="button" onClick={() => setRemoving(true)}>
            {inClass ? 'Remove their files' : 'Remove this work'}
          </button>
        )}
      </div>
      {'failure' in entry &&
        (entry.failure ? (
          <Problems of={[`It could not be checked. ${entry.failure}`]} />
        ) : (
          <Note>Still to be checked.</Note>
        ))}
      {standing &&
        doubtsAbout(standing).map((doubt) => (
          <Note key={doubt} tone="warning">
            {doubt}
          </Note>
        ))}
      {standing && <Exceptions {...{ book, standing }} />}
      {standing?.levels.map(({ level }, place) => (
        <LevelCard key={level} {...{ book, results, standing, place }} />
      ))}
      {standing && standing.arrivals.length > 0 && (
        <Card title="Where it came from">
          <Bullets of={[...new Set(standing.arrivals.map(arrivalLine))]} />
        </Card>
      )}
      {removing && (
        <Confirm
          title={`Remove the ${inClass ? 'hand-in files' : 'work'} of ${entry.student.name}?`}
          action="Remove it"
          onConfirm={remove}
          onClose={() => setRemoving(false)}
        >
          <p>
            {inClass
              ? 'What the class received stays, and so do your marks.'
              : 'Their attempts and your marks for them go from this PC.'}{' '}
            Their hand-in can be taken in again.
          </p>
        </Confirm>
      )}
    </>
  );
}
