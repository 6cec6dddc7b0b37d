/** Where an administrator gives a level to everyone who opens the school's site. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hexDigest } from '../../../cloud/classes/documents';
import { explain } from '../../../cloud/errors';
import { isAdministrator, publish, publishedSince, type Listing } from '../../../cloud/published/levels';
import { askAgainSoon } from '../../../cloud/published/kept';
import type { SchoolLink } from '../../../cloud/session';
import { readLevel, type Level } from '../../../games/factory/headless';
import { FILE_TYPES, FaultsDialog, textOfFile, type FileFaults } from '../../../games/factory/viewer';
import { dateAndTime } from '../../../kit/date-and-time';
import { PUBLISHED_KEY } from '../../../kit/ports';
import { Confirm } from '../../../kit/widgets/confirm';
import { FileButton } from '../../../kit/widgets/file-button';
import { Icon } from '../../../kit/widgets/icon';
import type { SchoolPorts, SchoolProps } from '../../ports';
import { Card, Frame, Note, Problems } from '../frame';
import { useLatest, useLoaded } from '../hooks';
import { useOwnLevels } from '../levels/own-levels';
import './school.css';

const WHAT_IT_DOES =
  'A published level appears in the level list of everyone who opens this site, guests too, and stays on their PC for play offline. Anyone who knows the site can read it, so do not publish an exam.';
const ONLY_THEY = 'Only your school’s administrators can publish levels';

/** An id that is fit for an address is kept. Any other goes by its digest, so that two never collide. */
function nameOf(id: string): string {
  return /^[a-z\d-]{1,60}$/.test(id) ? id : hexDigest(id).slice(0, 12);
}

interface PublishingProps {
  school: SchoolLink;
  ports: SchoolPorts;
}

function PublishedLevels({ school, ports }: PublishingProps): JSX.Element {
  const own = useOwnLevels(ports);
  const [changes, setChanges] = useState(0);
  const [faults, setFaults] = useState<FileFaults>();
  const [asking, setAsking] = useState<{ listing: Listing; text?: string }>();
  const [outcome, setOutcome] = useState<{ news?: string; problem?: string }>({});
  const { value: levels, failure } = useLoaded(async () => {
    const all = await publishedSince((await school.connection()).db);
    return all.filter(({ game, text }) => game === 'factory' && text !== undefined);
  }, [changes]);

  async function send(listing: Listing, text: string | undefined): Promise<void> {
    setOutcome({ news: 'Sending…' });
    try {
      const { connection, store } = await school.session();
      await publish(connection.db, listing, text);
      askAgainSoon(store);
      setOutcome({ news: `“${listing.title}” is ${text === undefined ? 'withdrawn' : 'published'}.` });
      setChanges((count) => count + 1);
    } catch (error) {
      setOutcome({ problem: explain(error) });
    }
  }

  async function offer({ id, title }: Level, text: string): Promise<void> {
    const listing = { game: 'factory', name: nameOf(id), title };
    if (levels?.some(({ name }) => name === listing.name)) setAsking({ listing, text });
    else await send(listing, text);
  }

  async function openFile(file: File): Promise<void> {
    const text = await textOfFile(file);
    const reading = text.ok ? readLevel(text.value) : text;
    if (!reading.ok) return setFaults({ title: `${file.name} cannot be published`, faults: reading.faults });
    if (!text.ok) return;
    await offer(reading.value, text.value);
    if (reading.warnings.length > 0) setFaults({ title: `${file.name} has warnings`, faults: reading.warnings });
  }

  return (
    <Card title="Published levels">
      <p>{WHAT_IT_DOES}</p>
      <div class="teach-row">
        <FileButton class="button primary" accept={FILE_TYPES} onFile={(file) => void openFile(file)}>
          <Icon name="upload" /> Publish a level file
        </FileButton>
        {own.value?.map(({ key, level, text }) => (
          <button key={key} type="button" class="button" onClick={() => void offer(level, text)}>
            Publish “{level.title}”
          </button>
        ))}
        <p role="status">{outcome.news}</p>
      </div>
      <Problems of={[failure, own.failure, outcome.problem]} />
      {levels?.length === 0 && <p class="teach-hint">None yet.</p>}
      <ul class="school-levels">
        {levels?.map((listing) => (
          <li key={listing.name}>
            <span>
              <a href={`#/factory/${PUBLISHED_KEY}${listing.name}`}>{listing.title}</a>{' '}
              <small>{dateAndTime(listing.at[0] * 1000)}</small>
            </span>
            <button
              type="button"
              class="button"
              aria-label={`Withdraw ${listing.title}`}
              onClick={() => setAsking({ listing })}
            >
              Withdraw
            </button>
          </li>
        ))}
      </ul>
      {faults && <FaultsDialog {...faults} onClose={() => setFaults(undefined)} />}
      {asking && !faults && (
        <Confirm
          title={asking.text ? 'Replace the published level with this id?' : `Withdraw “${asking.listing.title}”?`}
          action={asking.text ? 'Replace it' : 'Withdraw it'}
          onConfirm={() => void send(asking.listing, asking.text)}
          onClose={() => setAsking(undefined)}
        >
          <p>Each PC hears of it when it next opens the level list. Students keep their scores.</p>
        </Confirm>
      )}
    </Card>
  );
}

function ForAdministrators({ school, ports }: PublishingProps): JSX.Element | null {
  const account = useLatest(school.account$);
  const [tries, setTries] = useState(0);
  const { value, failure } = useLoaded(async () => {
    if (!account) return undefined;
    const listed = await isAdministrator(await school.session());
    return { listed, verified: account.emailVerified || (await school.checkVerified()) };
  }, [account?.uid, tries]);

  if (!account) {
    return (
      <Card title={ONLY_THEY}>
        <div class="teach-row">
          <p>{WHAT_IT_DOES}</p>
          <button type="button" class="button primary" onClick={() => void school.signIn()}>
            Sign in
          </button>
        </div>
      </Card>
    );
  }
  if (value?.listed && value.verified) return <PublishedLevels school={school} ports={ports} />;
  if (!value && failure === undefined) return <p role="status">Asking whether you are an administrator…</p>;
  return (
    <Card title={ONLY_THEY}>
      <p>{WHAT_IT_DOES}</p>
      <Problems of={[failure]} />
      {value?.listed === false && (
        <Note>
          You are not listed as an administrator. Whoever set up this site can add you: in the Firebase console, open
          Firestore, start a collection named <b>admins</b>, and add a document whose id is <b>{account.email}</b>. It
          needs no fields.
        </Note>
      )}
      {value?.verified === false && (
        <Note>Verify your email first, with the link that was sent to {account.email}.</Note>
      )}
      <div class="teach-row">
        <button type="button" class="button" onClick={() => setTries(tries + 1)}>
          Check again
        </button>
      </div>
    </Card>
  );
}

export function PublishPage({ ports }: SchoolProps): JSX.Element {
  const { school } = ports;
  return (
    <Frame title="Publish levels" caption="For administrators" back={['/teacher', 'Assignments']}>
      {school ? (
        <ForAdministrators school={school} ports={ports} />
      ) : (
        <Note>
          This needs your school’s Firebase project: <a href="#/teacher/set-up">set up accounts</a>.
        </Note>
      )}
    </Frame>
  );
}
