import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DETAIL_LABELS, LONGEST, fullName, type Details } from '../../cloud/accounts/details';
import type { School } from '../school';
import { Field } from './fields';
import { Form, Outcome, useAction } from './form';
import { loadFirebase } from './load-firebase';

const AUTOCOMPLETE: Record<keyof Details, string> = {
  name: 'given-name',
  lastName: 'family-name',
  gender: 'sex',
  status: 'organization-title',
  degree: 'off',
  country: 'country-name',
};
const HINTS: Partial<Details> = { status: 'Such as student or teacher.', degree: 'Such as Industrial Engineering.' };

export function DetailsForm({ school }: { school: School }): JSX.Element {
  const [details, setDetails] = useState<Details>();
  const loading = useAction();
  const load = (): void =>
    loading.run(async () => setDetails((await (await loadFirebase()).fetchUser(await school.session())).details));
  useEffect(load, [school]);

  if (!details) {
    return (
      <>
        <Outcome action={loading} asked={false} />
        {loading.problem && (
          <button type="button" class="button" onClick={load}>
            Try again
          </button>
        )}
      </>
    );
  }

  const save = async (): Promise<string> => {
    const saved = await (await loadFirebase()).saveDetails(await school.session(), details);
    void school.syncNow();
    return `Saved. Your class sees you as ${fullName(saved)}.`;
  };
  return (
    <Form verb="Save profile" onSubmit={save}>
      <p class="shell-hint">Your class sees your name and last name. Your teacher also sees your email.</p>
      <div class="account-details">
        {(Object.keys(DETAIL_LABELS) as (keyof Details)[]).map((field) => (
          <Field
            key={field}
            label={DETAIL_LABELS[field]}
            autocomplete={AUTOCOMPLETE[field]}
            hint={HINTS[field]}
            optional={field !== 'name'}
            longest={LONGEST[field]}
            value={details[field]}
            onInput={(value) => setDetails((typed) => ({ ...typed!, [field]: value }))}
          />
        ))}
      </div>
    </Form>
  );
}
