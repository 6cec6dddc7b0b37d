import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useForm } from '../context';
import type { TextField } from '../fields';
import { readText, shownText } from '../values';
import { Remarks, useMark } from './remarks';
import { useTyping } from './use-typing';

function Line({ field, id }: { field: TextField; id: string }): JSX.Element {
  const { draft, set } = useForm();
  const { problem, box } = useTyping([shownText(draft, field)], ([typed]) => {
    const refusal = field.refuse?.(typed.trim());
    if (refusal === undefined) set(field, readText(draft, field, typed.trim()));
    return refusal;
  });
  return (
    <>
      <input id={id} aria-describedby={`${id}-remarks`} {...box(0)} />
      <Remarks id={`${id}-remarks`} field={field} refusal={problem} />
    </>
  );
}

/** Taken letter by letter, since a paragraph is too much to lose to a reload. */
function Paragraph({ field, id }: { field: TextField; id: string }): JSX.Element {
  const { draft, set } = useForm();
  const text = shownText(draft, field);
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const box = area.current!;
    if (box.scrollHeight > box.clientHeight) box.style.height = `${box.scrollHeight + 2}px`;
  }, [text]);
  return (
    <>
      <textarea
        ref={area}
        id={id}
        rows={2}
        aria-describedby={`${id}-remarks`}
        value={text}
        onInput={({ currentTarget }) => set(field, readText(draft, field, currentTarget.value), true)}
      />
      <Remarks id={`${id}-remarks`} field={field} />
    </>
  );
}

export function TextControl({ field }: { field: TextField }): JSX.Element | null {
  const id = useId();
  const mark = useMark(field);
  if (useForm().level && field.fixed) return null;
  const Box = field.long ? Paragraph : Line;
  return (
    <div class="form-field stacked" {...mark}>
      <label for={id}>{field.label}</label>
      <Box field={field} id={id} />
    </div>
  );
}
