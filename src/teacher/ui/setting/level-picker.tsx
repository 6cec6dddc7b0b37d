import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { digestOf, parseJson, readLevel, variantCount, versionOf, type Level } from '../../../games/factory/headless';
import {
  FILE_TYPES,
  FaultsDialog,
  campaign,
  textOfFile,
  type FileFaults,
  type OwnLevel,
} from '../../../games/factory/viewer';
import { FileButton } from '../../../kit/widgets/file-button';
import { Icon } from '../../../kit/widgets/icon';
import type { AssignedLevel } from '../../assignment/assignment';
import { assignedLevel } from '../../grading/levels';
import type { SchoolPorts } from '../../ports';
import { Card, Problems } from '../frame';
import { useOwnLevels } from '../levels/own-levels';
import type { Form } from './fields';

interface Offer {
  caption: string;
  assigned: AssignedLevel;
  /** `undefined` if this release does not have it. */
  level: Level | undefined;
}

const same = (one: AssignedLevel, other: AssignedLevel): boolean => one.id === other.id && one.text === other.text;

/**
 * An assignment holds one level of each id. A new version of a level keeps its id, and so takes its place. Another level
 * that happens to have the id, as a copy does, is given one of its own.
 */
function offerOf({ caption, level, text }: OwnLevel, earlier: Offer[]): Offer {
  const { id, title } = level;
  const assigned = { id, title, text };
  const namesakes = earlier.filter((offer) => offer.assigned.id === id);
  const json = parseJson(text);
  if (!json.ok || namesakes.length === 0 || namesakes.some((offer) => offer.assigned.title === title)) {
    return { caption, assigned, level };
  }
  const apart = `${id}-${digestOf(title).slice(0, 4)}`;
  return {
    caption,
    assigned: { title, id: apart, text: JSON.stringify({ ...(json.value as object), id: apart }) },
    level,
  };
}

function offersOf(others: AssignedLevel[], made: OwnLevel[]): Offer[] {
  const builtIn = campaign().flatMap(({ caption, reading }): Offer[] =>
    reading.ok
      ? [{ caption, assigned: { id: reading.value.id, title: reading.value.title }, level: reading.value }]
      : [],
  );
  const own = others
    .filter((assigned) => !builtIn.some((offer) => same(offer.assigned, assigned)))
    .map((assigned) =>
      assigned.text === undefined
        ? { caption: 'Not in this version', assigned, level: undefined }
        : { caption: 'Your level', assigned, level: assignedLevel(assigned, {}) },
    );
  const offers = [...builtIn, ...own];
  for (const one of made) {
    const offer = offerOf(one, offers);
    const isTwin = ({ assigned, level }: Offer): boolean =>
      same(assigned, offer.assigned) || (assigned.title === one.level.title && digestOf(level) === digestOf(one.level));
    if (!offers.some(isTwin)) offers.push(offer);
  }
  return offers;
}

function countsOf(level: Level | undefined): number[] {
  if (!level) return [0, 0, 0];
  return [variantCount(level), versionOf(level, undefined).estimates.length, level.lesson?.questions?.length ?? 0];
}

export function LevelPicker({ form, ports }: { form: Form; ports: SchoolPorts }): JSX.Element {
  const { draft, faults, change } = form;
  const { value: made, failure } = useOwnLevels(ports);
  // A level from a file stays on offer when it is unticked.
  const [seen, setSeen] = useState(draft.levels);
  const [message, setMessage] = useState<FileFaults>();
  const offers = useMemo(() => offersOf(seen, made ?? []), [seen, made]);
  const isChosen = (assigned: AssignedLevel): boolean => draft.levels.some((one) => same(one, assigned));

  function choose(picked: AssignedLevel, wanted: boolean, among: Offer[]): void {
    const keep = (one: AssignedLevel): boolean => (one.id === picked.id ? wanted && same(one, picked) : isChosen(one));
    change({ levels: among.map(({ assigned }) => assigned).filter(keep) });
  }

  async function openFile(file: File): Promise<void> {
    const text = await textOfFile(file);
    const reading = text.ok ? readLevel(text.value) : text;
    if (!reading.ok) return setMessage({ title: `${file.name} cannot be set`, faults: reading.faults });
    if (!text.ok) return;
    const added = { id: reading.value.id, title: reading.value.title, text: text.value };
    const others = [...seen.filter(({ id }) => id !== added.id), added];
    setSeen(others);
    choose(added, true, offersOf(others, made ?? []));
    if (reading.warnings.length > 0) setMessage({ title: `${file.name} has warnings`, faults: reading.warnings });
  }

  return (
    <Card title="Levels">
      <table class="teach-table teach-levels">
        <thead>
          <tr>
            <th>Level</th>
            <th>Topic</th>
            <th class="teach-figure">Variants</th>
            <th class="teach-figure">Estimates</th>
            <th class="teach-figure">Questions</th>
          </tr>
        </thead>
        <tbody>
          {offers.map(({ caption, assigned, level }, row) => (
            <tr key={row} class={isChosen(assigned) ? 'teach-chosen' : undefined}>
              <td>
                <label>
                  <input
                    type="checkbox"
                    checked={isChosen(assigned)}
                    aria-invalid={faults.levels !== undefined}
                    onChange={({ currentTarget }) => choose(assigned, currentTarget.checked, offers)}
                  />
                  <small>{caption}</small> <b>{assigned.title}</b>
                </label>
              </td>
              <td>{level?.lesson?.topic}</td>
              {countsOf(level).map((count, column) => (
                <td key={column} class="teach-figure">
                  {count || <small>none</small>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {faults.levels !== undefined && <p class="teach-fault">{faults.levels}</p>}
      <div class="teach-row">
        <p class="teach-hint">
          A student’s id picks a variant, with its own figures and stars. Without variants, one plan serves the whole
          class. Estimates are numbers worked out before the run; questions come after it.
        </p>
        <FileButton class="button" accept={FILE_TYPES} onFile={(file) => void openFile(file)}>
          <Icon name="file" /> Add a level file
        </FileButton>
        <a class="button" href="#/editor">
          <Icon name="wrench" /> Make a level
        </a>
      </div>
      <Problems of={[failure]} />
      {message && <FaultsDialog {...message} onClose={() => setMessage(undefined)} />}
    </Card>
  );
}
