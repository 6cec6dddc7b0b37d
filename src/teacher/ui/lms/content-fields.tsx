/** What goes in a package: the whole course, some levels, or one of the teacher's assignments. */
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { campaign, type OwnLevel } from '../../../games/factory/viewer';
import { counted } from '../../../kit/format';
import type { Content, PackedLevel } from '../../../lms/scorm/package';
import type { Assignment } from '../../assignment/assignment';
import { Choice } from '../setting/fields';

export interface Picked {
  kind: 'course' | 'levels' | 'assignment';
  /** Their keys. */
  levels: string[];
  assignment: Assignment | undefined;
}

type Offer = PackedLevel & { caption: string };

function courseLevels(): Offer[] {
  return campaign().flatMap(({ key, caption, reading }) =>
    reading.ok ? [{ id: key, title: reading.value.title, caption }] : [],
  );
}

function allLevels(own: OwnLevel[]): Offer[] {
  return [
    ...courseLevels(),
    ...own.map(({ key, caption, level, text }) => ({ id: key, title: level.title, caption, text })),
  ];
}

export function contentOf({ kind, levels, assignment }: Picked, own: OwnLevel[]): Content {
  if (kind === 'assignment' && assignment) return { assignment };
  return { levels: kind === 'course' ? courseLevels() : allLevels(own).filter(({ id }) => levels.includes(id)) };
}

export interface ContentFieldsProps {
  picked: Picked;
  assignments: Assignment[];
  own: OwnLevel[];
  onChange: (picked: Picked) => void;
}

export function ContentFields({ picked, assignments, own, onChange }: ContentFieldsProps): JSX.Element {
  const id = useId();
  const levels = allLevels(own);
  const kind = (name: Picked['kind'], label: string, hint: string): JSX.Element => (
    <Choice
      group={id}
      {...{ label, hint }}
      checked={picked.kind === name}
      onChange={() => onChange({ ...picked, kind: name })}
    />
  );
  function toggle(level: string): void {
    const others = picked.levels.filter((one) => one !== level);
    onChange({ ...picked, levels: picked.levels.includes(level) ? others : [...others, level] });
  }
  return (
    <>
      <fieldset>
        <legend>What is in it</legend>
        <div class="teach-columns teach-bases">
          {kind('course', 'The whole course', `All ${counted(levels.length - own.length, 'level')}, in any order.`)}
          {kind('levels', 'Chosen levels', 'For one lesson, choose one: the package opens right at it.')}
          {assignments.length > 0 ? (
            kind('assignment', 'An assignment', 'With its variants, due time and limit on attempts.')
          ) : (
            <p class="teach-hint pack-no-assignment">
              For variants, a due time or a limit on attempts, <a href="#/teacher/new">make an assignment</a> first.
            </p>
          )}
        </div>
      </fieldset>
      {picked.kind === 'levels' && (
        <fieldset>
          <legend>Levels</legend>
          <div class="pack-levels">
            {levels.map((level) => (
              <label key={level.id}>
                <input type="checkbox" checked={picked.levels.includes(level.id)} onChange={() => toggle(level.id)} />
                <small>{level.caption}</small> {level.title}
              </label>
            ))}
          </div>
        </fieldset>
      )}
      {picked.kind === 'assignment' && (
        <div class="teach-field">
          <label for={`${id}-assignment`}>Assignment</label>
          <select
            id={`${id}-assignment`}
            value={picked.assignment?.id}
            onChange={({ currentTarget }) =>
              onChange({ ...picked, assignment: assignments.find((one) => one.id === currentTarget.value) })
            }
          >
            {assignments.map((one) => (
              <option key={one.id} value={one.id}>
                {one.title}
              </option>
            ))}
          </select>
        </div>
      )}
    </>
  );
}
