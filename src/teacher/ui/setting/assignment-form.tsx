import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../../kit/format';
import { messageOf } from '../../../kit/message-of';
import { Confirm } from '../../../kit/widgets/confirm';
import type { Assignment } from '../../assignment/assignment';
import { ASSIGNMENT_LIMITS, checkAssignment } from '../../assignment/assignment-file';
import { reviseAssignment } from '../../assignment/revise';
import { mostPoints } from '../../grading';
import type { SchoolPorts } from '../../ports';
import { when } from '../../student/due';
import { courseOf } from '../course';
import { Bullets, Card, Note, Problems } from '../frame';
import { labCautions, luckCautions } from './cautions';
import { consequencesOf } from './consequences';
import { POINT_FIELDS, assignmentOf, dueOf, faultsOf, type Draft } from './draft';
import { Cautions, Field, Switch, type Form } from './fields';
import { GradingFields } from './grading-fields';
import { LevelPicker } from './level-picker';

export interface AssignmentFormProps {
  ports: SchoolPorts;
  draft: Draft;
  /** Whether there is anything to lose by discarding it. */
  changed: boolean;
  identity: Pick<Assignment, 'id' | 'seed'>;
  /** The assignment that is being edited, if any. */
  before: Assignment | undefined;
  /** Saving posts it to a class. */
  forClass: boolean;
  /** Takes the place of saving while that would undo an edit made elsewhere. */
  onCompare: (() => void) | undefined;
  onChange: (draft: Draft) => void;
  onSave: (assignment: Assignment) => Promise<void>;
  onDiscard: () => void;
}

const OWN_EDIT = 'Students keep the terms that they have until they open the new link or file.';
const CLASS_EDIT =
  'Saving sends the new terms to this class, and to no other. Each student gets them when their PC next asks.';

function totalOf(assignment: Assignment): string {
  try {
    return `${counted(mostPoints(assignment, courseOf(assignment).texts), 'point')} in all`;
  } catch (error) {
    return messageOf(error);
  }
}

export function AssignmentForm(props: AssignmentFormProps): JSX.Element {
  const { draft, changed, identity, before, forClass, onCompare, onChange, onSave, onDiscard } = props;
  const [refusals, setRefusals] = useState(0);
  const [asking, setAsking] = useState<'discard' | 'revise'>();
  const [problem, setProblem] = useState<string>();
  const [saving, setSaving] = useState(false);
  const fields = useRef<HTMLDivElement>(null);
  useEffect(() => fields.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [refusals]);

  const faults = faultsOf(draft);
  const made = assignmentOf(draft, identity);
  const consequences = before ? consequencesOf(before, made) : [];
  const form: Form = { draft, faults: refusals > 0 ? faults : {}, change: (some) => onChange({ ...draft, ...some }) };
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

  async function save(): Promise<void> {
    setSaving(true);
    setProblem(undefined);
    try {
      await onSave(checkAssignment(before ? reviseAssignment(before, made) : made));
    } catch (error) {
      setProblem(messageOf(error));
    }
    setSaving(false);
  }

  function onPressSave(): void {
    if (saving) return;
    if (onCompare) onCompare();
    else if (Object.keys(faults).length > 0) setRefusals(refusals + 1);
    else if (consequences.length > 0) setAsking('revise');
    else void save();
  }

  return (
    <div ref={fields} class="teach-stack">
      {before && <Note>{forClass ? CLASS_EDIT : OWN_EDIT}</Note>}
      <Card title="What students see">
        <Field form={form} name="title" label="Title" most={ASSIGNMENT_LIMITS.title} />
        <Field
          form={form}
          name="instructions"
          kind="lines"
          label="Instructions"
          most={ASSIGNMENT_LIMITS.instructions}
        />
      </Card>
      <LevelPicker form={form} ports={props.ports} />
      <Card title="Terms">
        <div class="teach-columns teach-thirds">
          <Field
            form={form}
            name="due"
            kind="time"
            label="Due"
            hint={faults.due ? undefined : `${when(dueOf(draft))}, by this PC’s clock (${zone}).`}
          />
          <Field
            form={form}
            name="attemptLimit"
            kind="number"
            label="Attempts at each level"
            hint="The best counts. Empty for no limit."
          />
        </div>
        <div class="teach-columns">
          <Switch form={form} name="countLate" label="Late attempts count" hint="They are flagged either way." />
          <Switch
            form={form}
            name="labOpen"
            label="The lab is open"
            hint="There, plans are tested with no attempt used. It opens for a level once its estimates are given."
          />
          <Switch
            form={form}
            name="breakRoomOpen"
            label="The break room is open"
            hint="If not, its games wait until the work is handed in or sent to the class, or is due."
          />
        </div>
        <Cautions of={labCautions(made)} />
        {dueOf(draft) < Date.now() && <Note tone="warning">That due time has already passed.</Note>}
        <p class="teach-hint">These locks are advisory: a student can get round them with another browser or user.</p>
      </Card>
      <GradingFields form={form} cautions={luckCautions(made)} />
      <div class="teach-foot">
        <Problems of={[problem]} />
        <b role="status">{POINT_FIELDS.some((field) => faults[field]) ? 'Check the points' : totalOf(made)}</b>
        <button type="button" class="button" onClick={() => (changed ? setAsking('discard') : onDiscard())}>
          {changed ? 'Discard' : 'Cancel'}
        </button>
        <button type="button" class="button primary" onClick={onPressSave}>
          {saving ? 'Saving…' : forClass ? 'Save and post' : 'Save and give out'}
        </button>
      </div>
      {asking === 'discard' && (
        <Confirm
          title="Discard this draft?"
          action="Discard it"
          onConfirm={onDiscard}
          onClose={() => setAsking(undefined)}
        >
          <p>What you have entered since it was last saved will be lost.</p>
        </Confirm>
      )}
      {asking === 'revise' && (
        <Confirm
          title="This changes work already done"
          action="Save the changes"
          onConfirm={() => void save()}
          onClose={() => setAsking(undefined)}
        >
          <Bullets of={consequences} />
        </Confirm>
      )}
    </div>
  );
}
