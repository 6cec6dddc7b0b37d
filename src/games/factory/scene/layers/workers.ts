import { facingOf } from '../../../../kit/iso';
import { leavingMark } from '../art/marks';
import { figureOf, type Action } from '../art/people';
import { vehicleOf } from '../motion/person';
import { DEPTH } from '../stage';
import { highlight } from './highlight';
import { frameOf, isSelected, type Layer } from './layer';

/** Tiles up to the top of a hard hat. */
export const WORKER_TOP = 1.55;

const LOOPS_A_SECOND: Record<Action, number> = { stand: 0, drive: 0, walk: 1.8, push: 1.6, load: 1.1, work: 1.6 };

export const workers: Layer = {
  draw(scene) {
    const { stage, motion } = scene;
    for (const person of motion.crew.people) {
      if (!person) continue;
      const { subject, action, unit } = person;
      const { id, role, leaving } = motion.factory.state.workers[subject.index];
      const cab = action === 'drive' ? vehicleOf(unit)?.cab : undefined;
      const frame = frameOf(figureOf(role, id)[action], scene, LOOPS_A_SECOND[action], id);
      stage.animate(frame, person, cab?.floor ?? 0, facingOf(person.angle), subject);
      if (leaving) stage.put(leavingMark, person, WORKER_TOP, 0, subject, DEPTH.overhead);
      if (isSelected(scene, subject)) highlight(scene, person, 0.5, WORKER_TOP + (leaving ? 0.8 : 0));
    }
  },
};
