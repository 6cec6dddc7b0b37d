/** One student's attempts, estimates and answers. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { versionOf } from '../../../games/factory/headless';
import { counted, figure } from '../../../kit/format';
import { Icon } from '../../../kit/widgets/icon';
import { Confirm } from '../../../kit/widgets/confirm';
import { doubtsAbout, mostPoints } from '../../grading';
import type { Standing } from '../../grading/standing';
import type { Arrival, Student } from '../../hand-in/hand-in';
import { when } from '../../student/due';
import { Bullets, Card, Note, Problems } from '../frame';
import { AttemptTable } from './attempt-table';
import type { ClassBook, Results } from './class-book';
import { Exceptions } from './exceptions';
import { MarkField } from './mark-field';
import { markId } from './markbook';

interface LevelCardProps {
  book: ClassBook;
  results: Results;
  standing: Standing;
  /** The level's place in the assignment. */
  place: number;
}

function LevelCard({ book, results, standing, place }: LevelCardProps): JSX.Element {
  const level = book.course.levels[place];
  const { variant, attempts, estimates, answers, points, stuck } = standing.levels[place];
  const asked = versionOf(level, variant).estimates;
  return (
    <Card title={variant === undefined ? level.title : `${level.title}, variant ${variant}`}>
      <p class="teach-hint">
        Points: {figure(points.stars)} for stars, {figure(points.estimates)} for estimates and {figure(points.answers)}{' '}
        for answers.{stuck && ' They seem to be stuck here.'}
      </p>
      {attempts.length > 0 ? <AttemptTable {...{ book, standing, place }} /> : <p>Not played.</p>}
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
}

const idsOf = ({ id, email }: Student): string => (email === '' ? id : `${id} · ${email}`);
const arrivalLine = ({ file, name, handedInAt }: Arrival): string => `${file}: made ${when(handedInAt)}, as ${name}`;

export function StudentPage({ book, results, entry, onRemoved }: StudentPageProps): JSX.Element {
  const [removing, setRemoving] = useState(false);
  const { assignment, texts } = book.course;
  const standing = 'levels' in entry ? entry : undefined;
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
            {standing && ` · handed in ${when(standing.handedInAt)}, by their clock`}
          </small>
        </p>
        {book.source.remove && (
          <button type="button" class="button" onClick={() => setRemoving(true)}>
            Remove this work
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
          title={`Remove the work of ${entry.student.name}?`}
          action="Remove it"
          onConfirm={() => void book.remove(entry.key).then(onRemoved)}
          onClose={() => setRemoving(false)}
        >
          <p>Their attempts and your marks for them go from this PC. Their hand-in can be taken in again.</p>
        </Confirm>
      )}
    </>
  );
}
