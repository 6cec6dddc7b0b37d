/** The ways from the teacher's first page to the others. */
import type { JSX } from 'preact';
import { Icon } from '../../../kit/widgets/icon';
import { Card } from '../frame';

/** `school` says that the site has a Firebase project. */
export function MoreWays({ school }: { school: boolean }): JSX.Element {
  return (
    <div class="teach-columns teach-ways">
      <Card title="With accounts">
        <p>Students join with a code, and their work reaches you as they play, with no file to hand in.</p>
        <div class="teach-row">
          <a class="button" href="#/teacher/classes">
            <Icon name="people" /> Follow a class live
          </a>
        </div>
      </Card>
      <Card title="Put it in your LMS">
        <p>Levels, games or an assignment, inside your course’s own page.</p>
        <div class="teach-row">
          <a class="button" href="#/teacher/package">
            <Icon name="box" /> SCORM package
          </a>
          <a class="button" href="#/teacher/embed">
            <Icon name="new-tab" /> Link or frame
          </a>
        </div>
      </Card>
      <Card title="For your school">
        <p>Accounts and classes live in the school’s own free Firebase project.</p>
        <div class="teach-row">
          <a class="button" href="#/teacher/set-up">
            <Icon name="cloud" /> Set up accounts
          </a>
          {school && (
            <a class="button" href="#/teacher/publish">
              <Icon name="upload" /> Publish levels
            </a>
          )}
        </div>
      </Card>
    </div>
  );
}
