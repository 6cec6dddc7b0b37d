import type { JSX } from 'preact';
import { Card, Note } from '../frame';
import { BASIS_NAMES } from '../words';
import { Choice, Field, type Form } from './fields';

/** The built-in level on which one run says least about the plan. */
const LUCKY_LEVEL = 'desk-lamps';

const BASIS_HINTS = {
  run: 'Everybody has the same luck on every attempt. The stars that students see are their grade, and decisions made during the run count. But a plan can be tuned to that one run of luck.',
  plan: 'The plan at Start is run on 30 common seeds, and its mean score earns the stars. Luck evens out. Changes during the run do not count, so the stars that students see may differ from their grade.',
};

export function GradingFields({ form }: { form: Form }): JSX.Element {
  const { draft, change } = form;
  const lucky = draft.levels.find(({ id }) => id === LUCKY_LEVEL);
  return (
    <Card title="Grading">
      <fieldset class="teach-columns teach-bases">
        <legend>What earns the stars</legend>
        {(['run', 'plan'] as const).map((basis) => (
          <Choice
            key={basis}
            group="basis"
            label={BASIS_NAMES[basis]}
            hint={BASIS_HINTS[basis]}
            checked={draft.basis === basis}
            onChange={() => change({ basis })}
          />
        ))}
      </fieldset>
      {lucky && draft.basis === 'run' && (
        <Note tone="warning">
          Grade {lucky.title} on the opening plan. Luck is large there: one run can reward too little safety stock, and
          punish the right amount.
        </Note>
      )}
      <fieldset class="teach-columns teach-points">
        <legend>Points in each level</legend>
        <Field form={form} kind="number" name="oneStar" label="One star" />
        <Field form={form} kind="number" name="twoStars" label="Two stars" />
        <Field form={form} kind="number" name="threeStars" label="Three stars" />
        <Field form={form} kind="number" name="estimate" label="Each estimate" hint="At 0, none is asked." />
        <Field form={form} kind="number" name="answer" label="Each answer" hint="You mark these. At 0, optional." />
      </fieldset>
    </Card>
  );
}
