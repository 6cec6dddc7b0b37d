/** `#/teacher/package`, and `#/teacher/package/<assignment id>`. */
import type { JSX } from 'preact';
import { portableZip } from '../../../lms/scorm/portable';
import type { SchoolProps } from '../../ports';
import { Bullets, Card, Frame, Note, Problems } from '../frame';
import { useLoaded } from '../hooks';
import { assignmentDrawer } from '../store/cabinet';
import { fetchPortable, isFromFile } from './fetch-portable';
import { ScormCard } from './scorm-card';
import { UploadSteps } from './upload-steps';
import { ZipButton } from './zip-button';
import './package.css';

function FromFile(): JSX.Element {
  return (
    <Card title="This copy cannot make a package">
      <Note tone="warning">It was opened from a file, and a browser does not let such a page read its own folder.</Note>
      <Bullets
        of={[
          'For a SCORM package, open this same page on a Shopfloor web site. To bring an assignment along, save it as a file here, and open that under Teacher there.',
          'Each release of Shopfloor also comes with a ready-made package of the whole course, shopfloor-scorm-1.2.zip.',
          'For another USB stick or a network drive, copy the folder that this page is in.',
        ]}
      />
    </Card>
  );
}

function PortableCard(): JSX.Element {
  return (
    <Card title="A folder, for a USB stick or a network drive">
      <p>
        It plays every game with no network and nothing to install. Progress is saved in the browser on each PC, and not
        on the stick. For homework, put the assignment’s file beside it.
      </p>
      <ZipButton
        label="Download the portable folder"
        next="Unzip it, and double-click index.html."
        make={async () => ['shopfloor-portable.zip', portableZip(await fetchPortable())]}
      />
    </Card>
  );
}

export function PackagePage({ path, ports }: SchoolProps): JSX.Element {
  const id = path.at(0);
  const { value, failure } = useLoaded(() => assignmentDrawer(ports.shelf).all(), [ports]);
  const assignments = [...(value?.papers.values() ?? [])].sort((a, b) => b.revisedAt - a.revisedAt);
  const opened = assignments.find((one) => one.id === id);
  const missing = value && id !== undefined && !opened;
  return (
    <Frame title="Make a package" back={opened ? [`/teacher/${opened.id}`, 'Assignment'] : ['/teacher', 'Teacher']}>
      {isFromFile() && <FromFile />}
      {!isFromFile() && (value ?? failure) && (
        <>
          <Problems
            of={[
              failure,
              missing ? 'That assignment is not on this PC. Open its link or its file under Teacher first.' : undefined,
            ]}
          />
          <ScormCard key={id} assignments={assignments} opened={opened} project={ports.school?.settings} />
          <UploadSteps />
          <PortableCard />
        </>
      )}
    </Frame>
  );
}
