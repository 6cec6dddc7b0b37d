import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../widgets/icon';
import { readLevelLink } from './link';
import { PasteDialog } from './paste-dialog';

export interface PasteLinkButtonProps {
  class: string;
  game: string;
  /** The largest level that the game takes. */
  mostBytes: number;
  /** With the level's text, which has yet to be checked. */
  onLevel: (text: string) => void;
}

/** Opens a level's link where a click cannot: in a frame, a package or a folder, or with another site's address. */
export function PasteLinkButton({ class: style, game, mostBytes, onLevel }: PasteLinkButtonProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={style} onClick={() => setOpen(true)}>
        <Icon name="clipboard" /> Paste a link
      </button>
      {open && (
        <PasteDialog
          title="Open a shared level"
          label="The level’s link"
          action="Open it"
          onText={(pasted) => onLevel(readLevelLink(pasted, game, mostBytes))}
          onClose={() => setOpen(false)}
        >
          <p>The whole level is inside its link, so a link from any copy of Shopfloor opens here, even offline.</p>
        </PasteDialog>
      )}
    </>
  );
}
