import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../kit/widgets/dialog';
import type { Draft } from './draft';
import { Choice } from './fields';
import { differences, taking, theirsAlone } from './rivals';

export interface RivalsDialogProps {
  title: string;
  mine: Draft;
  theirs: Draft;
  /** What `mine` began as, where that is known. */
  from?: Draft;
  labels: [mine: string, theirs: string];
  action: string;
  onChosen: (draft: Draft) => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** Shows each setting in which two versions differ, and has the teacher pick one or the other. */
export function RivalsDialog(props: RivalsDialogProps): JSX.Element {
  const { title, mine, theirs, from, labels, action, onChosen, onClose, children } = props;
  const [taken, setTaken] = useState(theirsAlone(mine, theirs, from));
  const actions = (
    <>
      <button type="button" class="button" onClick={onClose}>
        Cancel
      </button>
      <button type="button" class="button primary" onClick={() => onChosen(taking(taken, theirs, mine))}>
        {action}
      </button>
    </>
  );
  return (
    <Dialog wide title={title} onClose={onClose} actions={actions}>
      <div class="teach-stack">
        {children}
        {differences(mine, theirs).map((setting) => (
          <fieldset key={setting.name} class="teach-columns teach-bases teach-rivals">
            <legend>{setting.name}</legend>
            {[mine, theirs].map((draft, side) => (
              <Choice
                key={side}
                group={setting.name}
                label={labels[side]}
                hint={setting.shown(draft)}
                checked={taken.includes(setting) === (draft === theirs)}
                onChange={() =>
                  setTaken(draft === theirs ? [...taken, setting] : taken.filter((one) => one !== setting))
                }
              />
            ))}
          </fieldset>
        ))}
      </div>
    </Dialog>
  );
}
