/** The part of the dialog that shares a level with the player's classes. */
import type { JSX } from 'preact';
import { Icon } from '../widgets/icon';
import type { ClassLevels } from './port';
import { Removal } from './removal';
import { ShareNote } from './share-note';
import type { Classes } from './use-classes';

interface ToClassProps extends Classes {
  title: string;
  text: string;
}

function OneClass({ to, title, text, busy, ask }: ToClassProps & { to: ClassLevels }): JSX.Element {
  const mine = to.levels.filter((level) => level.mine);
  const replaces = mine.some((level) => level.title === title);
  const full = !replaces && to.room <= 0;
  const action = replaces ? 'Replace it in' : 'Share with';
  const share = (): void =>
    ask(
      (port) => port.share(to.id, title, text),
      `“${title}” is ${replaces ? 'replaced in' : 'shared with'} ${to.name}.`,
    );
  return (
    <li class="share-class">
      <div class="share-row">
        <button type="button" class="button" aria-disabled={busy || full} onClick={() => full || share()}>
          <Icon name="upload" /> {action} {to.name}
        </button>
        <small>{full ? 'You have shared as many as you may. Take one back first.' : `Room for ${to.room} more.`}</small>
      </div>
      {mine.length > 0 && (
        <ul aria-label={`Yours in ${to.name}`}>
          {mine.map((level) => (
            <li key={level.id}>
              <Icon name="check" /> <span>{level.title}</span>
              <Removal
                level={level}
                class="link"
                onRemove={() => ask((port) => port.remove(to.id, level), `“${level.title}” is taken back.`)}
              />
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

export function ToClass(props: ToClassProps): JSX.Element {
  const { classes, busy, news, problem, ask } = props;
  return (
    <>
      <p>
        Everyone in the class can play it and copy it, and sees your name on it. Sharing under the same title again
        replaces it.
      </p>
      <ul class="share-stack">
        {classes?.map((to) => (
          <OneClass key={to.id} to={to} {...props} />
        ))}
      </ul>
      <div class="share-row">
        <button
          type="button"
          class={classes?.length === 0 ? 'button' : 'link'}
          aria-disabled={busy}
          onClick={() => ask((port) => port.refresh(), 'Your classes are up to date.')}
        >
          {classes?.length === 0 ? 'Find my classes' : 'Check for changes'}
        </button>
        <p role="status">
          {busy
            ? 'Asking the school…'
            : news && classes?.length === 0
              ? 'You are in no class. Join one under Homework.'
              : news}
        </p>
      </div>
      {problem !== undefined && <ShareNote alarm>{problem}</ShareNote>}
    </>
  );
}
