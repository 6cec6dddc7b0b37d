import type { JSX } from 'preact';
import { Icon } from '../../../../../kit/widgets/icon';
import type { Problem } from '../../draft/board';
import { valueAt } from '../../draft/draft';
import { useForm } from '../context';
import type { Control } from '../fields';
import { valueWords } from '../values';

const TONE_WORDS = { fault: 'Fault', warning: 'Warning', todo: 'Next' };

export function ProblemNotes({ problems = [] }: { problems?: Problem[] }): JSX.Element {
  return (
    <>
      {problems.map((problem, index) => {
        const tone = 'todo' in problem && problem.todo ? 'todo' : problem.severity;
        return (
          <p key={index} class={`form-problem ${tone}`}>
            <Icon name={tone === 'todo' ? 'bulb' : 'warning'} />
            <span>
              <b>{TONE_WORDS[tone]}:</b> {problem.message}
            </span>
          </p>
        );
      })}
    </>
  );
}

interface RemarksProps {
  id: string;
  field: Control;
  /** Why what was typed has not been taken. */
  refusal?: string;
  /** Said before the field's help. */
  gloss?: string;
}

/** What is said under a control, and describes it. */
export function Remarks({ id, field, refusal, gloss }: RemarksProps): JSX.Element {
  const { draft, level, problemsAt } = useForm();
  const inLevel = (each: typeof draft): string => JSON.stringify(valueAt(each, field.path));
  const isSingle = !('fields' in field || 'rows' in field);
  const differs = level && isSingle && valueAt(level, field.path.slice(0, -1)) && inLevel(level) !== inLevel(draft);
  const help = [gloss, field.help].filter(Boolean).join(' ');
  return (
    <div id={id} class="form-remarks">
      {refusal !== undefined && (
        <p class="form-problem fault" role="alert">
          <Icon name="warning" />
          <span>{refusal}</span>
        </p>
      )}
      <ProblemNotes problems={problemsAt.get(field)} />
      {Boolean(differs) && <p class="form-differs">Changed. The level has {valueWords(level!, field)}.</p>}
      {help !== '' && <p class="form-help">{help}</p>}
    </div>
  );
}

/** Marks a control's box, so that the form can find it when the control is asked for. */
export function useMark(field: Control): { 'data-wanted'?: true } {
  return useForm().wanted === field ? { 'data-wanted': true } : {};
}
