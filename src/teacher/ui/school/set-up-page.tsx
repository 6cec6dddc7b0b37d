/** Setting up a school's Firebase project with no command line. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import rules from '../../../../firebase/firestore.rules?raw';
import type { Finding } from '../../../cloud/check-project';
import { readPastedSettings } from '../../../cloud/pasted-settings';
import { SETTINGS_FILE, schoolSettingsText, type SchoolSettings } from '../../../cloud/school-settings';
import { download } from '../../../kit/download';
import { messageOf } from '../../../kit/message-of';
import { CopyBox } from '../../../kit/widgets/copy-box';
import { Icon } from '../../../kit/widgets/icon';
import { reveal } from '../../../kit/widgets/reveal';
import type { SchoolProps } from '../../ports';
import { Card, Frame, Note, Problems } from '../frame';
import './school.css';

function SettingsStep({ current }: { current: SchoolSettings | undefined }): JSX.Element {
  const [text, setText] = useState(current ? schoolSettingsText(current) : '');
  const [problem, setProblem] = useState<string>();
  const [findings, setFindings] = useState<Finding[] | 'checking'>([]);
  const buttons = useRef<HTMLDivElement>(null);
  // In a small window, the outcome would be below the fold.
  useEffect(() => {
    if (problem !== undefined || findings.length > 0) reveal(buttons.current!, 0.5);
  }, [problem, findings]);

  async function using(use: (settings: SchoolSettings) => Promise<void> | void): Promise<void> {
    setProblem(undefined);
    try {
      await use(readPastedSettings(text));
    } catch (error) {
      setFindings([]);
      setProblem(messageOf(error));
    }
  }
  async function check(settings: SchoolSettings): Promise<void> {
    setFindings('checking');
    setFindings(await (await import('../../../cloud/check-project')).checkProject(settings));
  }
  const save = (settings: SchoolSettings): void =>
    download(SETTINGS_FILE, schoolSettingsText(settings), 'text/javascript');

  return (
    <Card title="3. Make the settings file">
      <p>
        In <b>Project settings</b>, under <b>Your apps</b>, add a web app (the <code>&lt;/&gt;</code> button). Copy the
        code that it shows. It is no secret: the rules are what protect the data.
      </p>
      <label class="teach-field">
        <b>Paste the code here</b>
        <textarea
          class="school-code"
          rows={6}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setFindings([]);
          }}
        />
      </label>
      <div ref={buttons} class="teach-row">
        <button type="button" class="button" onClick={() => void using(check)}>
          <Icon name="check" /> Check the project
        </button>
        <button type="button" class="button primary" onClick={() => void using(save)}>
          <Icon name="download" /> Save {SETTINGS_FILE}
        </button>
      </div>
      <Problems of={[problem]} />
      <div class="school-findings" role="status">
        {findings === 'checking'
          ? 'Asking the project…'
          : findings.map(({ ok, words }, index) => (
              <Note key={index} tone={ok ? 'good' : 'warning'}>
                <b>{index === 0 ? 'Accounts' : 'Database'}:</b> {words}
              </Note>
            ))}
      </div>
    </Card>
  );
}

export function SetUpPage({ ports: { school } }: SchoolProps): JSX.Element {
  return (
    <Frame title="Set up accounts" caption="For teachers" back={['/teacher', 'Assignments']}>
      {school ? (
        <Note tone="good">
          This site already uses the Firebase project <b>{school.settings.projectId}</b>. Go to{' '}
          <a href="#/teacher/classes">Classes</a>. After an update of Shopfloor, publish the rules in step 2 again.
        </Note>
      ) : (
        <p>
          With your school’s own Firebase project, students find their progress on any PC, and their homework reaches
          you with no files. It is free, and needs a Google account and somewhere to put this site’s files. Homework by
          link, and SCORM packages, need none of this.
        </p>
      )}
      <Card title="1. Make the project">
        <ol class="school-steps">
          <li>
            At{' '}
            <a href="https://console.firebase.google.com/" target="_blank" rel="noreferrer">
              console.firebase.google.com
            </a>
            , create a project. Leave Google Analytics off, and stay on the free Spark plan.
          </li>
          <li>
            Open <b>Authentication</b>, and under <b>Sign-in method</b> enable <b>Email/Password</b>.
          </li>
          <li>
            Open <b>Firestore Database</b>, and create a Standard database named <b>(default)</b> in{' '}
            <b>production mode</b>. Choose a location where your school may keep students’ data.
          </li>
        </ol>
      </Card>
      <Card title="2. Publish the rules">
        <p>
          They let each student reach only their own work, and each teacher only their own classes. In Firestore’s{' '}
          <b>Rules</b> tab, replace all the text with this, and press <b>Publish</b>.
        </p>
        <CopyBox label="The rules" text={rules} action="Copy the rules" primary={false} />
      </Card>
      <SettingsStep current={school?.settings} />
      <Card title="4. Put it on your site">
        <ol class="school-steps">
          <li>
            Unzip <b>shopfloor-site.zip</b>, which comes with each release. If you do not have it, the{' '}
            <a href="#/teacher/package">portable folder</a> will do, though it is slower to open and does not play
            offline.
          </li>
          <li>
            Put your <code>{SETTINGS_FILE}</code> in place of the one beside <code>index.html</code>.
          </li>
          <li>
            Upload the folder to an https web host. Your school’s IT desk will know what to do with “a folder of static
            files”. With GitHub, make a public repository, choose <b>Add file</b>, then <b>Upload files</b>, and turn it
            on under <b>Settings</b>, <b>Pages</b>.
          </li>
          <li>
            Open it there. The bar at the bottom now offers <b>Sign in</b>.
          </li>
        </ol>
        <Note tone="warning">
          Whoever can open the project in the Firebase console can see and change every class, whatever the rules say.
        </Note>
        <Note>
          Firebase takes at most 100 new accounts an hour from one network, so have a large class register at home.
        </Note>
      </Card>
    </Frame>
  );
}
