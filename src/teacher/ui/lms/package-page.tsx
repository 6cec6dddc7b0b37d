/** `#/teacher/package`, with `/<assignment id>` or `/level/<hash>` where that is chosen already. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { portableZip, type Files } from '../../../lms/scorm/portable';
import type { SchoolProps } from '../../ports';
import { Card, Frame, Problems } from '../frame';
import { useLoaded } from '../hooks';
import { storedLevel, useOwnLevels } from '../levels/own-levels';
import { assignmentDrawer } from '../store/cabinet';
import { fetchPortable, isFromFile } from './fetch-portable';
import { FolderCard } from './folder-card';
import { ScormCard } from './scorm-card';
import { UploadSteps } from './upload-steps';
import { ZipButton } from './zip-button';
import './package.css';

function PortableCard({ portable }: { portable: () => Promise<Files> }): JSX.Element {
  return (
    <Card title="A folder, for a USB stick or a network drive">
      <p>
        It plays every game with no network and nothing to install. Progress is saved in the browser on each PC, and not
        on the stick. For homework, put the assignment’s file beside it.
      </p>
      <ZipButton
        label="Download the portable folder"
        next="Unzip it, and double-click index.html."
        make={async () => ['shopfloor-portable.zip', portableZip(await portable())]}
      />
    </Card>
  );
}

export function PackagePage({ path, ports }: SchoolProps): JSX.Element {
  const [id, hash] = path.length === 2 && path[0] === 'level' ? [undefined, path[1]] : [path.at(0), undefined];
  const made = useOwnLevels(ports);
  const named = useLoaded(async () => (hash === undefined ? [] : [await storedLevel(ports.factory, hash)]), [hash]);
  const brought = named.value?.at(0);
  const listed = made.value ?? [];
  const own = brought && listed.every(({ key }) => key !== brought.key) ? [brought, ...listed] : listed;
  const { value, failure } = useLoaded(() => assignmentDrawer(ports.shelf).all(), [ports]);
  const assignments = [...(value?.papers.values() ?? [])].sort((a, b) => b.revisedAt - a.revisedAt);
  const opened = assignments.find((one) => one.id === id);
  const missing = value && id !== undefined && !opened;
  const [chosen, setChosen] = useState<Files>();

  async function portable(): Promise<Files> {
    if (!isFromFile()) return fetchPortable();
    if (!chosen) throw new Error('First press “Choose the folder”, at the top of this page.');
    return chosen;
  }

  return (
    <Frame title="Make a package" back={opened ? [`/teacher/${opened.id}`, 'Assignment'] : ['/teacher', 'Teacher']}>
      {isFromFile() && <FolderCard ready={chosen !== undefined} onRead={setChosen} />}
      {(value ?? failure) && (named.value ?? named.failure) && (
        <>
          <Problems
            of={[
              failure,
              made.failure,
              named.failure,
              missing ? 'That assignment is not on this PC. Open its link or its file under Teacher first.' : undefined,
            ]}
          />
          <ScormCard
            key={id ?? brought?.key}
            {...{ assignments, opened, own, portable }}
            brought={brought?.key}
            project={ports.school?.settings}
          />
          <UploadSteps />
          <PortableCard portable={portable} />
        </>
      )}
    </Frame>
  );
}
