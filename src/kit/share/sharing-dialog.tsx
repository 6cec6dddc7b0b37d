/** Shares one level of any game: by link, as a file, and with a class. */
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { download } from '../download';
import { figure } from '../format';
import { CopyBox } from '../widgets/copy-box';
import { Dialog } from '../widgets/dialog';
import { Icon, type IconName } from '../widgets/icon';
import { fileStemOf } from './file-stem';
import { levelLink } from './link';
import type { ClassLevels } from './port';
import { ShareNote } from './share-note';
import { ToClass } from './to-class';
import { useClasses, type SharingPorts } from './use-classes';

export interface Shareable {
  title: string;
  /** For a file, which people may read. */
  text: string;
  /** The same level with no layout, for a link or a class. */
  compact: string;
}

export interface SharingDialogProps {
  level: Shareable;
  ports: SharingPorts;
  /** Why the level cannot be played yet. It can then be saved only as a file. */
  unfinished?: ComponentChildren;
  /** What its author should know before others play it. */
  caution?: string;
  /** The game's own ways of sharing, each a `Way`. */
  more?: (classes: ClassLevels[]) => ComponentChildren;
  onClose: () => void;
}

export function Way(props: { icon: IconName; title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="share-way" aria-label={props.title}>
      <Icon name={props.icon} />
      <div class="share-stack">
        <h3>{props.title}</h3>
        {props.children}
      </div>
    </section>
  );
}

function SaveButton({ level: { title, text } }: { level: Shareable }): JSX.Element {
  const save = (): void => download(`${fileStemOf(title, 'my')}.level.json`, text, 'application/json');
  return (
    <button type="button" class="button" onClick={save}>
      <Icon name="download" /> Save as a file
    </button>
  );
}

function ByLink({ level, ports: { sharing } }: Pick<SharingDialogProps, 'level' | 'ports'>): JSX.Element {
  const { url, local, long } = useMemo(
    () => levelLink(sharing.game, level.compact, sharing.packaged ? undefined : location.href),
    [level.compact, sharing],
  );
  return (
    <Way icon="mail" title="By link or file">
      <CopyBox label="The link holds the whole level" text={url} action="Copy the link" rows={2}>
        <SaveButton level={level} />
      </CopyBox>
      {local && (
        <ShareNote>
          Others cannot reach this copy of Shopfloor, so a click will not open the link. They open their own copy, and
          press “Paste a link” in the list of levels or the editor.
        </ShareNote>
      )}
      {long && (
        <ShareNote>
          At {figure(url.length)} characters, this link may be cut short by mail, chat or an LMS. The file is safer.
        </ShareNote>
      )}
    </Way>
  );
}

export function SharingDialog({ level, ports, unfinished, caution, more, onClose }: SharingDialogProps): JSX.Element {
  const classes = useClasses(ports);
  const port = ports.sharing.classes;
  return (
    <Dialog wide title={`Share “${level.title}”`} onClose={onClose}>
      {unfinished ? (
        <div class="share-stack">
          {unfinished}
          <div class="share-row">
            <SaveButton level={level} />
            <small>To carry on with it on another PC.</small>
          </div>
        </div>
      ) : (
        <>
          {caution && <ShareNote>Worth a look before you share it. {caution}</ShareNote>}
          <ByLink level={level} ports={ports} />
          {port && (
            <Way icon="people" title="With your class">
              {port.signedIn() ? (
                <ToClass {...classes} title={level.title} text={level.compact} />
              ) : (
                <p>Close this and sign in, to put the level in your classmates’ lists.</p>
              )}
            </Way>
          )}
          {more?.(classes.classes ?? [])}
        </>
      )}
    </Dialog>
  );
}
