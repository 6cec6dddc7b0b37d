/** The side of the editor that holds its lists, and the form of whatever is selected. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { takeFocus } from '../../../../kit/focus';
import { useValue } from '../../../../kit/use-value';
import { keepInView } from '../../../../kit/widgets/reveal';
import type { DrawingBoard } from '../draft/board';
import { pathOf, valueAt, type Item, type ListName } from '../draft/draft';
import { copyThing } from '../references/copy';
import { nameOf } from '../references/names';
import { removeThing } from '../references/remove';
import { useRemoval } from '../references/use-removal';
import { SmallButton } from './controls/buttons';
import { OverEditor } from './controls/over-editor';
import { ProblemNotes } from './controls/remarks';
import { Outline } from './outline';
import { ThingForm } from './thing-form';
import { Emblem } from './thing-list';
import { useSheet } from './use-sheet';
import { VariantList } from './variant-list';
import './forms.css';
import './lists.css';
import './pictures.css';

export function FormsPanel({ board }: { board: DrawingBoard }): JSX.Element {
  const selected = useValue(board.selected$);
  const asked = useValue(board.field$);
  const [variant, setVariant] = useState<{ index: number; editing: boolean }>();
  const [open, setOpen] = useState<ListName>();
  const sheet = useSheet(board, variant?.editing && selected?.list !== 'variants' ? variant.index : undefined);
  const removal = useRemoval(board);
  const { draft, level } = sheet;
  const thing =
    selected && 'index' in selected && valueAt(draft, pathOf(selected)) === undefined ? undefined : selected;
  const page = JSON.stringify(thing);

  const top = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const wasAsking = useRef(false);
  /** The page is being turned from within the panel, so the control that had the focus is about to go. */
  const hadFocus = top.current?.contains(document.activeElement) || wasAsking.current;
  wasAsking.current = removal.dialog !== undefined;
  useLayoutEffect(() => {
    if (thing?.list === 'variants') setVariant((last) => last && { ...last, editing: false });
    // The form has given the focus to the control that was asked for.
    if (asked && thing?.list !== 'variants') return;
    keepInView(top.current!);
    if (hadFocus || asked) takeFocus(heading.current);
  }, [page]);

  function remove(item: Item): void {
    if (!level) return removal.remove(item);
    sheet.change(`Delete ${nameOf(draft, item)}`, (before) => removeThing(before, item).draft);
    board.select(undefined);
  }

  const first = asked?.[0] === 'variants' && typeof asked[1] === 'number' ? asked[1] : variant?.index;
  return (
    <div ref={top} class="forms">
      {level && variant && (
        <div class="form-variant">
          <p>
            <b>Variant {variant.index + 1}.</b> What you change in these forms changes in this variant alone.
          </p>
          <SmallButton icon="check" label="Done" onClick={() => board.select({ list: 'variants' })} />
        </div>
      )}
      {level && <ProblemNotes problems={sheet.problems} />}
      {thing && (
        <div class="form-bar">
          <SmallButton icon="back" label="Everything" onClick={() => board.select(undefined)} />
          {'index' in thing && (!level || thing.list === 'orders') && (
            <>
              <SmallButton
                icon="copy"
                label="Copy"
                onClick={() => sheet.make(`Copy ${nameOf(draft, thing)}`, (before) => copyThing(before, thing))}
              />
              <SmallButton icon="bin" label="Delete" onClick={() => remove(thing)} />
            </>
          )}
        </div>
      )}
      <div class={thing ? 'form-title' : 'visually-hidden'}>
        {thing && <Emblem draft={draft} thing={thing} />}
        <h2 ref={heading} tabIndex={-1}>
          {thing ? nameOf(draft, thing) : 'Everything in the level'}
        </h2>
      </div>
      {!thing && <Outline sheet={sheet} open={open} onOpen={setOpen} />}
      {thing?.list === 'variants' && (
        <VariantList
          key={first}
          sheet={sheet}
          first={first}
          onEdit={(index, target, field) => {
            setVariant({ index, editing: true });
            board.select(target, field);
          }}
        />
      )}
      {thing && thing.list !== 'variants' && <ThingForm key={page} sheet={sheet} thing={thing} asked={asked} />}
      {removal.dialog && <OverEditor>{removal.dialog}</OverEditor>}
    </div>
  );
}
