import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../../kit/widgets/icon';
import { GUEST, listProfiles, type Profile } from '../../progress/profiles';
import { messageOf } from '../../kit/message-of';
import { useValue } from '../../kit/use-value';
import { AccountChoice } from '../account/account-choice';
import type { Services } from '../services';
import { NameField } from './name-field';
import { DeleteDialog, RenameDialog } from './user-dialogs';

interface UserRowProps {
  profile: Profile;
  playing: boolean;
  onChoose: () => void;
  onRename: () => void;
  onDelete: () => void;
}

function UserRow({ profile, playing, onChoose, onRename, onDelete }: UserRowProps): JSX.Element {
  const { id, name } = profile;
  const verb = id === GUEST.id ? 'Clear' : 'Delete';
  return (
    <li>
      <button type="button" class="button users-choice" aria-current={playing} onClick={onChoose}>
        <Icon name={playing ? 'check' : 'user'} />
        <span>
          <span class="visually-hidden">Play as </span>
          {name}
        </span>
        {playing && <small>Playing</small>}
      </button>
      {id !== GUEST.id && (
        <button type="button" class="button" aria-label={`Rename ${name}`} onClick={onRename}>
          Rename
        </button>
      )}
      <button type="button" class="button" aria-label={`${verb} ${name}`} onClick={onDelete}>
        {verb}
      </button>
    </li>
  );
}

function LocalUsers({ services }: { services: Services }): JSX.Element {
  const { store, player, router, overlay$ } = services;
  const current = useValue(player.profile$);
  const [profiles, setProfiles] = useState<Profile[]>([]);
  const [editing, setEditing] = useState<{ profile: Profile; With: typeof RenameDialog }>();
  const [problem, setProblem] = useState('');
  const report = (error: unknown): void => setProblem(messageOf(error));
  // Over the homework page, the new user stays there.
  const done = (): void => (overlay$.value ? overlay$.value.close() : router.go('/'));
  useEffect(() => {
    if (!editing) listProfiles(store).then(setProfiles, report);
  }, [store, editing]);
  return (
    <>
      <section>
        <h2>{services.school ? 'Or play without an account' : 'New here?'}</h2>
        <p class="shell-hint">
          Each user has their own scores, saved runs, homework and options, in this browser only. There are no
          passwords, so anyone at this PC can choose any name.
        </p>
        <NameField label="Your name" action="Add user" onSubmit={(name) => player.create(name).then(done)} />
      </section>
      <section>
        <h2>Users on this PC</h2>
        {problem && (
          <p class="shell-problem" role="alert">
            {problem}
          </p>
        )}
        <ul>
          {profiles.map((profile) => (
            <UserRow
              key={profile.id}
              profile={profile}
              playing={profile.id === current.id}
              onChoose={() => void player.switchTo(profile).then(done, report)}
              onRename={() => setEditing({ profile, With: RenameDialog })}
              onDelete={() => setEditing({ profile, With: DeleteDialog })}
            />
          ))}
        </ul>
      </section>
      {editing && <editing.With player={player} profile={editing.profile} onClose={() => setEditing(undefined)} />}
    </>
  );
}

export function Users({ services }: { services: Services }): JSX.Element {
  const { knownBy } = useValue(services.player.profile$);
  const { school } = services;
  return (
    <div class="users">
      {school && <AccountChoice services={services} school={school} />}
      {knownBy !== 'account' && <LocalUsers services={services} />}
    </div>
  );
}
