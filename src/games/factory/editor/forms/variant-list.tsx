import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../../kit/format';
import { LIMITS } from '../../model/format/limits';
import { withValue, type Path, type Thing } from '../draft/draft';
import { appended, startsWith } from '../references/lists';
import { changedPaths, lostPlaces, viewOf } from '../references/variants';
import type { Sheet } from './context';
import { IconButton, SmallButton } from './controls/buttons';
import { Disclosure } from './controls/disclosure';
import { ProblemNotes } from './controls/remarks';
import { ProblemCount } from './thing-list';
import { changesOf, putBack, withoutVariant } from './variant-changes';

interface VariantListProps {
  sheet: Sheet;
  /** The variant to show first. */
  first: number | undefined;
  onEdit: (variant: number, thing?: Thing, field?: Path) => void;
}

function Changes({
  sheet: { draft, change },
  index,
  onEdit,
}: Omit<VariantListProps, 'first'> & { index: number }): JSX.Element {
  const variant = draft.variants![index];
  const name = `variant ${index + 1}`;
  return (
    <>
      <ul class="form-changes">
        {changesOf(draft, index).map(({ path, thing, label, words }) => (
          <li key={JSON.stringify(path)}>
            <span>
              <button type="button" class="link" onClick={() => onEdit(index, thing, path)}>
                {label}
              </button>
              {words}
            </span>
            <IconButton
              icon="close"
              label={`Put back ${label}`}
              onClick={() => change(`Put back a figure in ${name}`, (before) => putBack(before, index, path))}
            />
          </li>
        ))}
        {lostPlaces(draft, variant).map((place) => (
          <li key={place}>
            <span>A change to something that the level no longer has</span>
            <IconButton
              icon="close"
              label="Remove the change that no longer fits"
              onClick={() =>
                change(`Mend ${name}`, (before) => withValue(before, ['variants', index, place], undefined))
              }
            />
          </li>
        ))}
      </ul>
      <div class="form-actions">
        <SmallButton icon="sliders" label="Change its figures" onClick={() => onEdit(index)} />
        {draft.variants!.length < LIMITS.variants && (
          <SmallButton
            icon="copy"
            label="Copy"
            onClick={() => change(`Copy ${name}`, (before) => appended(before, ['variants'], variant))}
          />
        )}
        <SmallButton
          icon="bin"
          label="Delete"
          onClick={() => change(`Delete ${name}`, (before) => withoutVariant(before, index))}
        />
      </div>
    </>
  );
}

export function VariantList({ sheet, first, onEdit }: VariantListProps): JSX.Element {
  const [open, setOpen] = useState(first);
  const { variants = [] } = sheet.draft;
  function add(): void {
    sheet.change('Add a variant', (before) => appended(before, ['variants'], {}));
    onEdit(variants.length);
  }
  return (
    <>
      <p class="form-help">
        In homework, each student gets one variant: this level with some figures changed. Free play is the level itself.
      </p>
      <ProblemNotes problems={sheet.problems.filter(({ path }) => path.length === 1 && path[0] === 'variants')} />
      {variants.map((variant, index) => {
        const problems = sheet.problems.filter(({ path }) => startsWith(path, ['variants', index]));
        const title = (
          <>
            <span>
              Variant {index + 1}{' '}
              <small>{counted(changedPaths(sheet.draft, viewOf(sheet.draft, variant)).length, 'change')}</small>
            </span>
            <ProblemCount count={problems.length} />
          </>
        );
        return (
          <Disclosure
            key={index}
            title={title}
            open={open === index}
            onToggle={(opened) => setOpen(opened ? index : undefined)}
          >
            {() => (
              <>
                <ProblemNotes problems={problems} />
                <Changes sheet={sheet} index={index} onEdit={onEdit} />
              </>
            )}
          </Disclosure>
        );
      })}
      <div class="form-actions">
        {variants.length < LIMITS.variants && <SmallButton label="Add a variant" onClick={add} />}
      </div>
    </>
  );
}
