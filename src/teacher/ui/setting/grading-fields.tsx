import type { JSX } from 'preact';
import { Card } from '../frame';
import { BASIS_NAMES } from '../words';
import { Cautions, Choice, Field, type Form } from './fields';

const BASIS_HINTS = {
  run: 'Everybody has the same luck on every attempt, chosen so that on the built-in levels the right answer earns three stars in every variant. The stars that students see are their grade, and decisions made during the run count. But a near miss may be lucky, and a plan can be tuned to that one run.',
  plan: 'The plan at Start is run on 30 common seeds, and its mean score earns the stars. Luck evens out. Changes during the run do not count, so the stars that students see may differ from their grade.',
};

export function GradingFields({ form, cautions }: { form: Form; cautions: string[] }): JSX.Element {
  const { draft, change } = form;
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
      <Cautions of={cautions} />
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
