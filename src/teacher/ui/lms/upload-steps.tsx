import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Tabs } from '../../../kit/widgets/tabs';
import { Card } from '../frame';

const STEPS = {
  Moodle: [
    'Turn on editing, choose “Add an activity or resource”, then “SCORM package”, and drop the zip in. Use SCORM 1.2.',
    'Under Grade, keep “Highest grade” and a maximum of 100. Under Appearance, disable preview mode.',
    'Leave the number of attempts unlimited. Once a student has completed it, Moodle opens it only for review, unless they start a new attempt.',
  ],
  Canvas: [
    'Open SCORM in the course’s navigation. If it is not there or under Settings, ask your administrator to turn it on.',
    'Press Upload, choose the zip, and pick “Import as graded assignment”.',
    'Set the assignment’s points and dates, and publish it.',
  ],
  Blackboard: [
    'In Course Content, press the plus, then Create, then “SCORM package”, and upload the zip. In an Original course, it is Build Content, then “Content Package (SCORM)”.',
    'Tick “Grade SCORM”, go by the score, and allow unlimited attempts.',
    'Save it, and make it visible to students.',
  ],
  Brightspace: [
    'In Content, open a unit, and add a “SCORM/xAPI Object”. It is under Add Existing, or Upload/Create.',
    'Upload the zip, let it create a grade item, and choose “Highest Attempt”.',
    'Ask students to leave by Exit, at the foot of the game: Brightspace’s older player sets the grade only then.',
  ],
};

type Lms = keyof typeof STEPS;

export function UploadSteps(): JSX.Element {
  const [lms, setLms] = useState<Lms>('Moodle');
  return (
    <Card title="Upload it">
      <div class="pack-steps">
        <Tabs label="Your LMS" names={Object.keys(STEPS) as Lms[]} current={lms} onPick={setLms} contentKey={lms}>
          <ol class="teach-list">
            {STEPS[lms].map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </Tabs>
      </div>
      <p class="teach-hint">
        These steps come from published guides, and have not been tried in a real LMS. Play one level as a test student
        before the lesson.
      </p>
    </Card>
  );
}
