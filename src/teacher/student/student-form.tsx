import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { messageOf } from '../../kit/message-of';
import type { Student } from '../hand-in/hand-in';
import { STUDENT_LIMITS, studentKey } from '../hand-in/student';

type Field = keyof Student;

const FIELDS: { field: Field; label: string; hint?: string }[] = [
  { field: 'name', label: 'Full name' },
  {
    field: 'id',
    label: 'Student id',
    hint: 'Exactly as your course site (the LMS) knows you, with any leading zeros. It puts your grade in the right row, and it picks your variant of each level, so check it before you play.',
  },
  { field: 'email', label: 'Email (optional)', hint: 'Your school address helps your teacher to match your grade.' },
];

function tidied({ name, id, email }: Student): Student {
  const tidy = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return { name: tidy(name), id: tidy(id), email: tidy(email) };
}

function faultIn(student: Student): { field: Field; text: string } | undefined {
  const { name, id, email } = student;
  if (!/[\p{L}\p{N}]/u.test(name)) return { field: 'name', text: 'Type your name.' };
  if (studentKey(id) === '') return { field: 'id', text: 'Type your student id.' };
  if (email !== '' && !/^[^\s@]+@[^\s@]+$/.test(email)) {
    return { field: 'email', text: 'That is not an email address. Mend it, or leave it empty.' };
  }
  const field = FIELDS.find((one) => student[one.field].length > STUDENT_LIMITS[one.field])?.field;
  return field && { field, text: `That is longer than the limit of ${STUDENT_LIMITS[field]} characters.` };
}

export interface StudentFormProps {
  initial: Student;
  action: string;
  /** Says what keeping these details would do. */
  effect?: (student: Student) => ComponentChildren;
  /** Rejects with the reason when they were not kept. */
  onSubmit: (student: Student) => Promise<void>;
  onCancel: () => void;
}

/** Not a form, since a frame may forbid submitting one. */
export function StudentForm({ initial, action, effect, onSubmit, onCancel }: StudentFormProps): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState(initial);
  const [fault, setFault] = useState<{ field?: Field; text: string }>();
  const student = tidied(typed);

  function submit(): void {
    const found = faultIn(student);
    setFault(found);
    if (found) document.getElementById(`${id}-${found.field}`)?.focus();
    else onSubmit(student).catch((error: unknown) => setFault({ text: messageOf(error) }));
  }

  return (
    <div class="homework-form">
      {FIELDS.map(({ field, label, hint }) => (
        <div key={field} class="homework-field">
          <label for={`${id}-${field}`}>{label}</label>
          <input
            id={`${id}-${field}`}
            type="text"
            value={typed[field]}
            // A shared PC must not suggest the last student's.
            autocomplete="off"
            spellcheck={false}
            data-autofocus={field === 'name' || undefined}
            aria-invalid={fault?.field === field}
            aria-describedby={hint && `${id}-${field}-hint`}
            onInput={({ currentTarget }) => {
              setTyped({ ...typed, [field]: currentTarget.value });
              setFault(undefined);
            }}
            onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && !event.repeat && submit()}
          />
          {hint && <small id={`${id}-${field}-hint`}>{hint}</small>}
        </div>
      ))}
      {effect && <div role="status">{effect(student)}</div>}
      {fault && (
        <p class="homework-note alarm" role="alert">
          {fault.text}
        </p>
      )}
      <div class="homework-row">
        <button type="button" class="button primary" onClick={submit}>
          {action}
        </button>
        <button type="button" class="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </div>
  );
}
