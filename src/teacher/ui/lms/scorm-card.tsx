import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { SchoolSettings } from '../../../cloud/school-settings';
import type { OwnLevel } from '../../../games/factory/viewer';
import { defaultTitle, packageFiles, settingsFor, type Content } from '../../../lms/scorm/package';
import { zipOf, type Files } from '../../../lms/scorm/portable';
import { LONGEST_TITLE, type Edition } from '../../../lms/scorm/settings';
import type { Assignment } from '../../assignment/assignment';
import { courseOf } from '../course';
import { Card, Note } from '../frame';
import { Choice } from '../setting/fields';
import { ContentFields, contentOf, type Picked } from './content-fields';
import { ZipButton } from './zip-button';

interface LineProps {
  label: string;
  hint: string;
  value: string;
  placeholder?: string;
  onInput: (value: string) => void;
}

function Line({ label, hint, onInput, ...control }: LineProps): JSX.Element {
  const id = useId();
  return (
    <div class="teach-field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        maxLength={LONGEST_TITLE}
        aria-describedby={`${id}-hint`}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        {...control}
      />
      <small id={`${id}-hint`}>{hint}</small>
    </div>
  );
}

function scoreNote(content: Content): string {
  const passed = 'It never drops, and the status is “passed” with a star in every level.';
  if ('levels' in content)
    return `The LMS’s score is the student’s share of the stars, out of 100, from their best attempt at each level. ${passed} The student’s own PC works it out, so it is not verified. For a grade that matters, make an assignment, and collect hand-ins too.`;
  const { estimate, answer } = content.assignment.grading;
  const handIns =
    answer > 0
      ? 'It leaves out written answers: to mark those, and to verify the rest, collect hand-ins in a second activity.'
      : 'To verify it, collect hand-ins in a second activity.';
  return `The LMS’s score is the student’s share of the points for stars${estimate > 0 ? ' and estimates' : ''}, out of 100. ${passed} The student’s own PC works it out, so it is not verified. ${handIns} After an edit, make the package again.`;
}

function fileName(title: string, edition: Edition): string {
  const words =
    title
      .normalize('NFKD')
      .replaceAll(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  return `${words.slice(0, 8).join('-') || 'shopfloor'}-scorm-${edition}.zip`;
}

export interface ScormCardProps {
  assignments: Assignment[];
  /** The one that the route names. */
  opened: Assignment | undefined;
  own: OwnLevel[];
  /** The key of the one among them that the route names. */
  brought: string | undefined;
  /** The site's own project. */
  project: SchoolSettings | undefined;
  /** Rejects with a message for the teacher. */
  portable: () => Promise<Files>;
}

export function ScormCard({ assignments, opened, own, brought, project, portable }: ScormCardProps): JSX.Element {
  const group = useId();
  const [picked, setPicked] = useState<Picked>({
    kind: opened ? 'assignment' : brought ? 'levels' : 'course',
    levels: brought ? [brought] : [],
    assignment: opened ?? assignments.at(0),
  });
  const [options, setOptions] = useState({
    edition: '1.2' as Edition,
    title: '',
    breakRoom: true,
    signIn: false,
    code: '',
  });
  const { edition, title, breakRoom, signIn, code } = options;
  const change = (changes: Partial<typeof options>): void => setOptions({ ...options, ...changes });
  const content = contentOf(picked, own);

  async function make(): Promise<[string, Uint8Array<ArrayBuffer>]> {
    // Throws if this version lacks one of its levels.
    if ('assignment' in content) courseOf(content.assignment);
    const school = signIn ? project : undefined;
    const classCode = signIn && code.trim() !== '' ? code : undefined;
    const settings = settingsFor({ edition, content, title, breakRoom, school, classCode });
    return [fileName(settings.title, edition), zipOf(packageFiles(await portable(), settings, school))];
  }

  const editionChoice = (name: Edition, hint: string): JSX.Element => (
    <Choice
      group={group}
      label={`SCORM ${name}`}
      hint={hint}
      checked={edition === name}
      onChange={() => change({ edition: name })}
    />
  );
  return (
    <Card title="A SCORM package, for your LMS">
      <p>Students play in the course page with no sign-in, and their score, status and time go to your gradebook.</p>
      <ContentFields picked={picked} assignments={assignments} own={own} onChange={setPicked} />
      <div class="teach-columns">
        <Line
          label="Title"
          hint="The name that the LMS shows."
          value={title}
          placeholder={defaultTitle(content)}
          onInput={(typed) => change({ title: typed })}
        />
        <fieldset class="teach-stack">
          <legend>Edition</legend>
          {editionChoice('1.2', 'The safe choice.')}
          {editionChoice('2004', 'Only if your LMS asks for it.')}
        </fieldset>
        <fieldset class="teach-stack">
          <legend>Extras</legend>
          <Choice
            label="The break room"
            hint="Its games earn no score."
            checked={breakRoom}
            onChange={(checked) => change({ breakRoom: checked })}
          />
          {project && (
            <Choice
              label="Offer sign-in"
              hint="Attempts then also reach your school’s Firebase project. Without this, the package makes no outside request."
              checked={signIn}
              onChange={(checked) => change({ signIn: checked })}
            />
          )}
          {signIn && (
            <Line
              label="Class code"
              hint="Optional. Students are led to join this class."
              value={code}
              onInput={(typed) => change({ code: typed })}
            />
          )}
        </fieldset>
      </div>
      <Note>{scoreNote(content)}</Note>
      <ZipButton primary label="Download the SCORM package" next="Upload it as it is, without unzipping." make={make} />
    </Card>
  );
}
