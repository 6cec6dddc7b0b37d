import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction, useArrivals, useLoaded } from '../../../../kit/hooks';
import { termsText } from '../../model/online/terms';
import { DEFAULT_OPTIONS } from '../../model/options';
import { OptionsFields } from '../options-fields';
import { Act, Card, Problem, type OnlineProps } from './parts';
import { lengthOfTime, tableRoute } from './words';

/** Seconds for a turn. */
const PATIENCES = [60, 300, 86_400];

export function NewTable({ tables, ports }: OnlineProps): JSX.Element {
  const [options, setOptions] = useState(DEFAULT_OPTIONS);
  const [patience, setPatience] = useState(PATIENCES[0]);
  const [chosenClass, setChosenClass] = useState<string>();
  const { value: classes = [] } = useLoaded(() => tables.classes(), [useArrivals(ports.arrivals$)]);
  const action = useAction();

  async function open(): Promise<void> {
    const classId = chosenClass ?? (await tables.classes()).at(0)?.id ?? null;
    ports.navigation.go(tableRoute(await tables.host({ terms: termsText(options), class: classId, patience })));
  }

  return (
    <Card title="Open a table">
      <OptionsFields options={options} onChange={setOptions} />
      <label class="online-row">
        <b>Time for a turn</b>
        <select value={patience} onChange={({ currentTarget }) => setPatience(Number(currentTarget.value))}>
          {PATIENCES.map((seconds) => (
            <option key={seconds} value={seconds}>
              {lengthOfTime(seconds)}
            </option>
          ))}
        </select>
        <small>After that, the others may skip or drop the player.</small>
      </label>
      {classes.length > 1 && (
        <label class="online-row">
          <b>Invite from</b>
          <select
            value={chosenClass ?? classes[0].id}
            onChange={({ currentTarget }) => setChosenClass(currentTarget.value)}
          >
            {classes.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <div class="online-row">
        <Act action={action} does={open} look="primary">
          Open a table
        </Act>
      </div>
      <Problem of={action.problem} />
    </Card>
  );
}
