import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Icon } from '../../../../kit/widgets/icon';
import { useWork } from '../../lab/use-work';
import { runJob } from '../balance/run-job';
import { WorkBar } from '../balance/work-bar';
import type { Draft } from '../draft/draft';
import { Refusal, type Form, type Template } from './template';
import { FieldRow, RowTable } from './template-fields';
import { TEMPLATES, workOut } from './templates';
import './templates.css';

export { TEMPLATES };

function Worksheet({ template, onMake }: { template: Template; onMake: (draft: Draft) => void }): JSX.Element {
  const { id, blurb, fields, table, example } = template;
  const [form, setForm] = useState(example);
  /** What the last try at a level was made from. Its failure says nothing of other figures. */
  const [tried, setTried] = useState<Form>();
  const [work, refusalId] = [useWork(), useId()];
  const worked = workOut(template, form);
  const refusal = worked instanceof Refusal ? worked : undefined;

  function change(next: Form): void {
    if (work.percent !== undefined) work.cancel();
    setForm(next);
  }
  function make(): void {
    setTried(form);
    work.start(runJob({ name: 'template', input: { id, form } }), onMake);
  }

  const props = { form, onChange: change, refusal, refusalId };
  return (
    <div class="template-page">
      <section class="template-form">
        <h2>The problem’s figures</h2>
        <p>{blurb} Type your own over the example.</p>
        {fields
          .filter(({ when }) => when?.(form.values) ?? true)
          .map((field) => (
            <FieldRow key={field.key} {...props} field={field} />
          ))}
        {table && <RowTable {...props} table={table} />}
      </section>
      <section class="template-answer">
        <h2>
          <Icon name="book" /> The book’s answer
        </h2>
        <p id={refusalId} class={refusal ? 'template-result refused' : 'template-result'} role="status">
          {refusal && <Icon name="warning" />}
          {worked instanceof Refusal ? worked.message : worked.answer}
        </p>
        {!(worked instanceof Refusal) && (
          <>
            <ol>
              {worked.working.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ol>
            <h3>In the level</h3>
            <p>{worked.scale} This answer earns three stars. You can change anything once the level is made.</p>
          </>
        )}
        <WorkBar
          work={tried === form ? work : { ...work, failure: undefined }}
          label="Make the level"
          blockedBy={refusal && refusalId}
          onStart={make}
        />
      </section>
    </div>
  );
}

export function TemplatePage({ id, onMake }: { id: string; onMake: (draft: Draft) => void }): JSX.Element {
  const template = TEMPLATES.find((one) => one.id === id);
  return template ? <Worksheet key={id} template={template} onMake={onMake} /> : <p>There is no such template.</p>;
}
