import type { ComponentChildren, JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { buildPlant } from '../../model/build-plant';
import { levelHash } from '../../model/records';
import { Thumbnail } from '../../ui/list/thumbnail';
import type { Draft } from '../draft/draft';
import { standIn } from '../floor/stand-in';

export interface ChoiceProps {
  title: string;
  /** Goes before the title in the button's name. */
  verb?: string;
  about: string;
  /** Missing for one that cannot be picked. */
  onPick: (() => void) | undefined;
  /** Its picture. */
  children?: ComponentChildren;
  actions?: ComponentChildren;
}

/** A card that is pressed as a whole. */
export function Choice({ title, verb, about, onPick, children, actions }: ChoiceProps): JSX.Element {
  const aboutId = useId();
  return (
    <li class="editor-choice">
      {children}
      <h3>
        <button
          type="button"
          aria-label={verb && `${verb} ${title}`}
          aria-describedby={aboutId}
          aria-disabled={!onPick}
          onClick={onPick}
        >
          {title}
        </button>
      </h3>
      <p id={aboutId}>{about}</p>
      {actions && <div class="actions">{actions}</div>}
    </li>
  );
}

export function FloorPicture({ draft }: { draft: Draft }): JSX.Element {
  const plant = useMemo(() => buildPlant(standIn(draft)), [draft]);
  const key = useMemo(() => levelHash(plant.level), [plant]);
  return <Thumbnail key={key} levelKey={key} plant={plant} />;
}
