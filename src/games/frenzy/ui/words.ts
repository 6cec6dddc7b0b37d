import { counted, listed } from '../../../kit/format';
import { isClean } from '../model/room';
import { clockLeft, isStalled, timeToRun, type Shift, type Terms } from '../model/shift';
import { outcomeOf, sizeAfter, streakOf, type Outcome } from '../model/trial';

export interface Message {
  tone: 'plain' | 'right' | 'wrong';
  title: string;
  text: string;
}

export const OUTCOME_NAMES: Record<Outcome, string> = {
  hit: 'Hit',
  miss: 'Miss',
  'false-alarm': 'False alarm',
  'correct-rejection': 'Correct rejection',
  'out-of-time': 'Out of time',
};

export function termsName({ rooms, timed }: Terms): string {
  return `${rooms} rooms${timed ? ', timed' : ''}`;
}

const COACHING = [
  'Look for the Trackalizer’s figure among the tracks. It has the same size and is the same way round, but may be anywhere.',
  'Every line of the figure must be there. Check them one by one: if even one is missing, answer No.',
  'Each train wears the number of the processor that it needs next. It earns cash at each one, and $100 in all for a product.',
  'Take as long as you like. Each figure grants the trains the same running time, however quickly you answer.',
];

function question(shift: Shift, practice: boolean): Message {
  const title = 'Is this figure in the tracks?';
  if (practice) return { tone: 'plain', title, text: COACHING[shift.log.length] };
  if (isStalled(shift))
    return { tone: 'plain', title, text: 'The trains stand still for this one, because of your wrong Yes.' };
  const resting = !shift.timed && timeToRun(shift) === 0;
  const text = resting
    ? 'The trains are resting. Take your time: it costs you nothing.'
    : 'Same size, same way round, anywhere in the room.';
  return { tone: 'plain', title, text };
}

function verdict(shift: Shift): Message {
  const { works, log, railway, room, trials } = shift;
  const trial = log[log.length - 1];
  const lacks = 'The room lacks the track marked with a cross.';
  const grows = sizeAfter(log) > sizeAfter(log.slice(0, -1)) ? ': the figures grow, and can clear more' : '';
  const streak = streakOf(log) > 1 ? ` ${streakOf(log)} in a row${grows}.` : '';
  switch (outcomeOf(trial)) {
    case 'hit': {
      const done = [`tore out ${counted(works.torn.length, 'surplus track')}`];
      if (isClean(railway.rooms[room]))
        return {
          tone: 'right',
          title: 'Right, and the room is clean!',
          text: `The bots ${done[0]} and lit the whole route.`,
        };
      if (works.lit.length > 0) done.push(`lit ${counted(works.lit.length, 'track')} that the trains need, as one-way`);
      return { tone: 'right', title: 'Right: it was there', text: `The bots ${listed(done)}.${streak}` };
    }
    case 'correct-rejection':
      return { tone: 'right', title: 'Right: it was not there', text: `${lacks}${streak}` };
    case 'miss':
      return {
        tone: 'wrong',
        title: 'Wrong: it was there',
        text: 'It lies along the highlighted tracks. Nothing has changed.',
      };
    case 'false-alarm': {
      const harm = [
        ...(works.added.length > 0 ? [counted(works.added.length, 'more surplus track')] : []),
        ...(log.length < trials ? ['a stop for the trains'] : []),
      ];
      return {
        tone: 'wrong',
        title: 'Wrong: it was not there',
        text: harm.length > 0 ? `${lacks} The penalty is ${listed(harm)}.` : lacks,
      };
    }
    case 'out-of-time': {
      const title = clockLeft(shift) === 0 ? 'The shift’s clock has run out' : 'Out of time';
      return {
        tone: 'wrong',
        title,
        text: trial.present
          ? 'The figure was there, along the highlighted tracks.'
          : `The figure was not there. ${lacks}`,
      };
    }
  }
}

export function messageFor(shift: Shift, practice: boolean): Message {
  if (shift.phase === 'looking') return question(shift, practice);
  if (shift.phase === 'shown') return verdict(shift);
  if (shift.phase === 'choosing')
    return {
      tone: 'plain',
      title: 'Choose the next room',
      text: 'Trains pile up where they are lost, and nothing ships until it has passed every room.',
    };
  if (shift.phase === 'over') return { tone: 'plain', title: 'The shift is over', text: '' };
  const spare = counted(shift.trials - shift.log.length, 'figure');
  return {
    tone: 'right',
    title: 'Every room is clean!',
    text: `The trains get the running time of the ${spare} that you did not need.`,
  };
}
