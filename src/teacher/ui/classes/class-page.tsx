/** One class: its code, its assignments and its students. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { findClass, renameClass, type TaughtClass } from '../../../cloud/classes/teacher/classes';
import { Line } from '../../../cloud/classes/teacher/line';
import { watchRoll, type Enrolled } from '../../../cloud/classes/teacher/roll';
import { toCsv } from '../../../kit/csv';
import { download } from '../../../kit/download';
import { counted } from '../../../kit/format';
import { Icon } from '../../../kit/widgets/icon';
import { Card, Frame } from '../frame';
import { useLatest, useLoaded } from '../hooks';
import { SharedLevelsCard } from '../levels/shared-levels-card';
import { fileStem } from '../words';
import { ChatSwitch } from './chat-switch';
import { DeleteDialog } from './delete-dialog';
import { JoinCard, JoinPoster } from './join-card';
import { LiveNote } from './live-note';
import { NameDialog } from './name-dialog';
import { PostingsCard } from './postings-card';
import { RemoveDialog } from './remove-dialog';
import { rollRows, sortedRoll } from './roll-rows';
import { RollTable } from './roll-table';
import { CLASSES, type ClassProps } from './signed-in';
import { useGone } from './use-gone';
import { Waiting } from './waiting';

const FRESHNESS =
  'Results here can be 3 minutes behind play, and minutes played 10. An assignment’s page gets each attempt at once.';

function Opened({
  found,
  projecting,
  onStale,
  ...props
}: ClassProps & { found: TaughtClass; projecting: boolean; onStale: () => void }): JSX.Element {
  const { ports, school, session, classId } = props;
  const [taught, setTaught] = useState(found);
  const [asking, setAsking] = useState<'rename' | 'delete' | Enrolled>();
  const line = useMemo(() => new Line(session, classId), []);
  const roll = useLatest(useMemo(() => watchRoll(line), []));
  useGone(line, onStale);
  const members = roll?.filter(({ member }) => member).length;
  if (projecting) return <JoinPoster taught={taught} joined={members} />;

  const close = (): void => setAsking(undefined);
  const save = (): void => {
    const rows = rollRows(sortedRoll(roll ?? [], { by: 'name', descending: false }));
    download(`${fileStem({ title: taught.name })}-progress.csv`, toCsv(rows), 'text/csv');
  };
  const actions = (
    <>
      <button type="button" class="bar-button wordy" onClick={() => setAsking('rename')}>
        Rename
      </button>
      <button type="button" class="bar-button wordy" onClick={() => setAsking('delete')}>
        Delete the class
      </button>
    </>
  );
  return (
    <Frame title={taught.name} caption="Class" back={[CLASSES, 'Classes']} actions={actions}>
      <div class="teach-columns classes-top">
        <JoinCard session={session} taught={taught} onChange={setTaught} />
        <PostingsCard {...props} />
      </div>
      <Card title={members ? counted(members, 'student') : 'Students'}>
        <LiveNote line={line}>
          {Boolean(roll?.length) && (
            <button type="button" class="button small" onClick={save}>
              <Icon name="download" /> Save the table (CSV)
            </button>
          )}
        </LiveNote>
        <p class="teach-hint">{FRESHNESS}</p>
        {roll?.length === 0 && <p>Nobody has joined yet.</p>}
        {roll && roll.length > 0 && <RollTable roll={roll} games={ports.games} onRemove={setAsking} />}
        <p class="teach-hint">
          These figures cover all their play, as each student’s own PC reports it. Only an assignment’s attempts are
          played again and verified. The CSV adds each level’s best score, stars and attempts.
        </p>
      </Card>
      <SharedLevelsCard {...props} name={taught.name} roll={roll} />
      <ChatSwitch session={session} classId={classId} />
      <Card title="In the Firebase console">
        <p class="teach-written">
          Open the project <b>{school.settings.projectId}</b>, then Firestore Database. Each student has one document in{' '}
          <code>classes/{classId}/students</code>, named by their email. For a sorted table, give that path to the Query
          builder.
        </p>
        <p class="teach-hint">
          The documents are as fresh as the table above. The field <code>verified</code> is written by an assignment’s
          page here, while you have it open. Whoever has access to the console sees every class in the school.
        </p>
      </Card>
      {asking === 'rename' && (
        <NameDialog
          title="Rename the class"
          action="Rename it"
          name={taught.name}
          onName={(name) => renameClass(session, classId, name).then(setTaught)}
          onClose={close}
        />
      )}
      {asking === 'delete' && (
        <DeleteDialog {...props} name={taught.name} onClose={(started) => (started ? onStale() : close())} />
      )}
      {typeof asking === 'object' && <RemoveDialog {...props} who={asking} onClose={close} />}
    </Frame>
  );
}

export function ClassPage({ projecting, ...props }: ClassProps & { projecting: boolean }): JSX.Element {
  const [tries, setTries] = useState(0);
  const { value, failure } = useLoaded(
    async () => ({ tries, found: await findClass(props.session, props.classId) }),
    [tries],
  );
  const again = (): void => setTries(tries + 1);
  if (value?.tries === tries) return <Opened {...props} found={value.found} projecting={projecting} onStale={again} />;
  return <Waiting title="Class" back={[CLASSES, 'Classes']} failure={failure} onRetry={again} />;
}
