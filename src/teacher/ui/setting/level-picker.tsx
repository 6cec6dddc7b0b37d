import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readLevel, variantCount, versionOf, type Level } from '../../../games/factory/headless';
import { FILE_TYPES, FaultsDialog, campaign, textOfFile, type FileFaults } from '../../../games/factory/viewer';
import { FileButton } from '../../../kit/widgets/file-button';
import { Icon } from '../../../kit/widgets/icon';
import type { AssignedLevel } from '../../assignment/assignment';
import { assignedLevel } from '../../grading/levels';
import { Card } from '../frame';
import type { Form } from './fields';

interface Offer {
  caption: string;
  assigned: AssignedLevel;
  /** `undefined` if this release does not have it. */
  level: Level | undefined;
}

const same = (one: AssignedLevel, other: AssignedLevel): boolean => one.id === other.id && one.text === other.text;

function offersOf(others: AssignedLevel[]): Offer[] {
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
        : { caption: 'Your file', assigned, level: assignedLevel(assigned, {}) },
    );
  return [...builtIn, ...own];
}

function countsOf(level: Level | undefined): number[] {
  if (!level) return [0, 0, 0];
  return [variantCount(level), versionOf(level, undefined).estimates.length, level.lesson?.questions?.length ?? 0];
}

export function LevelPicker({ form: { draft, faults, change } }: { form: Form }): JSX.Element {
  // A level from a file stays on offer when it is unticked.
  const [seen, setSeen] = useState(draft.levels);
  const [message, setMessage] = useState<FileFaults>();
  const offers = offersOf(seen);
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
    choose(added, true, offersOf(others));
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
          {offers.map(({ caption, assigned, level }) => (
            <tr key={`${caption} ${assigned.id}`} class={isChosen(assigned) ? 'teach-chosen' : undefined}>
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
      </div>
      {message && <FaultsDialog {...message} onClose={() => setMessage(undefined)} />}
    </Card>
  );
}
