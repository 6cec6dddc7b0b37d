import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { download } from '../../../kit/download';
import { figure } from '../../../kit/format';
import { CopyBox } from '../../../kit/widgets/copy-box';
import { Icon } from '../../../kit/widgets/icon';
import type { Assignment } from '../../assignment/assignment';
import { assignmentText } from '../../assignment/assignment-file';
import { attemptsNote, basisNote, closedNote, pointsNote } from '../../student/words';
import { Bullets, Card, Note } from '../frame';
import { fileStem } from '../words';
import { GettingTheGame } from './getting-the-game';
import { linkTo } from './link';

export function WhatTheyAreTold({ assignment }: { assignment: Assignment }): JSX.Element {
  const terms = [
    basisNote(assignment),
    pointsNote(assignment),
    `Attempts: ${attemptsNote(assignment)}`,
    closedNote(assignment),
  ];
  return (
    <Card title="What they are told">
      <Bullets of={terms} />
    </Card>
  );
}

export function GiveOut({ assignment }: { assignment: Assignment }): JSX.Element {
  const { url, local, long } = useMemo(() => linkTo(assignment, location.href), [assignment]);
  const save = (): void =>
    download(`${fileStem(assignment)}.assignment.json`, assignmentText(assignment), 'application/json');

  return (
    <>
      <Card title="Give it to your students">
        <p>
          Make an assignment in your LMS that takes a file or text, and put the link or the file in its description.
          Students type their name and student id. Tell them which id your gradebook has, such as the student number.
        </p>
        {local && (
          <Note tone="warning">
            Shopfloor is running from this PC, so a click on this link will not work on another. See below for how
            students get the game.
          </Note>
        )}
        {long && (
          <Note tone="warning">
            At {figure(url.length)} characters, this link may be cut off by an LMS or by email. Give out the file.
          </Note>
        )}
        <CopyBox label="Link for students" text={url} action="Copy the link" rows={4} primary={!long}>
          <button type="button" class={long ? 'button primary' : 'button'} onClick={save}>
            <Icon name="download" /> Save as a file
          </button>
        </CopyBox>
        <p class="teach-hint">
          Either one also opens this assignment for you on another PC. After an edit, give out the new one.
        </p>
      </Card>
      <Card title="Or put it in your LMS">
        <div class="teach-row">
          <p>A package sends each student’s score to your gradebook. A frame shows the assignment in a course page.</p>
          <a class="button" href={`#/teacher/package/${assignment.id}`}>
            <Icon name="box" /> SCORM package
          </a>
          <a class="button" href={`#/teacher/embed/${assignment.id}`}>
            <Icon name="new-tab" /> Link or frame
          </a>
        </div>
      </Card>
      <GettingTheGame local={local} assignment={assignment.id} />
      <WhatTheyAreTold assignment={assignment} />
    </>
  );
}
