import { capitalised } from '../../../../../kit/format';
import type { Draft, Path } from '../../draft/draft';
import { choice, group, number, text, type Field } from '../fields';
import { rows } from './common';
import { decisionsOf } from './decisions';
import { estimatesField } from './estimates';

type Lesson = NonNullable<Draft['lesson']>;

const SPEEDS = [1, 2, 4, 8, 16, 32, 64].map((value) => ({ value, label: `${value}×` }));

function texts(draft: Draft, path: Path, label: string, noun: string): Field {
  return rows(draft, { path, label, noun, start: '', ordered: true }, (at, index) => [
    text(at, `${capitalised(noun)} ${index + 1}`, { long: true }),
  ]);
}

function decisionFields(draft: Draft, { controls, focus = [], guide = [] }: Lesson): Field[] {
  const all = decisionsOf(draft);
  const open = all.filter(({ value }) => controls?.includes(value) ?? true);
  const numbers = open.filter(({ isNumber }) => isNumber);
  const path = ['lesson', 'controls'];
  const unfocused = numbers.find(({ value }) => !focus.includes(value));
  const unguided = open.find(({ value }) => !guide.some(({ control }) => control === value)) ?? open.at(0);
  const topics = {
    path: ['lesson', 'focus'],
    label: 'What the lesson is about',
    noun: 'focus',
    start: unfocused?.value,
  };
  const steps = { path: ['lesson', 'guide'], label: 'Asks for one decision at a time', noun: 'step', ordered: true };
  return [
    group('fold', 'The player’s decisions', [
      {
        kind: 'switch',
        path,
        label: 'Leave only some to the player',
        help: 'The rest stay as the default setup has them.',
        start: [...new Set([...focus, ...guide.map(({ control }) => control)])],
        fields: controls ? [{ kind: 'ticks', path, label: 'The player decides', options: all }] : [],
      },
      rows(draft, { ...topics, ordered: true, help: 'The lab draws the textbook’s answer for these.' }, (at, index) => [
        choice(at, `Focus ${index + 1}`, numbers),
      ]),
    ]),
    group('fold', 'Guided setup', [
      rows(draft, { ...steps, start: unguided && { control: unguided.value, text: '' } }, (at) => [
        choice([...at, 'control'], 'Decision', open),
        text([...at, 'title'], 'Heading'),
        text([...at, 'text'], 'Advice', { long: true }),
        group('line', '', [
          number([...at, 'least'], 'At least', '', { blank: 'Any' }),
          number([...at, 'most'], 'At most', '', { blank: 'Any' }),
        ]),
      ]),
    ]),
  ];
}

function notesField(draft: Draft, { notes }: Lesson): Field {
  const path = ['lesson', 'notes'];
  const fields = [
    text([...path, 'concept'], 'The concept', { long: true }),
    texts(draft, [...path, 'mistakes'], 'Common mistakes', 'mistake'),
    texts(draft, [...path, 'discuss'], 'To discuss in class', 'talking point'),
  ];
  return { kind: 'switch', path, label: 'Has notes for teachers', start: { concept: '' }, fields: notes ? fields : [] };
}

export function lessonFields(draft: Draft): Field[] {
  const { lesson } = draft;
  const fields = lesson && [
    text(['lesson', 'topic'], 'Topic', { help: 'A few words for the level’s card.' }),
    text(['lesson', 'objective'], 'Objective', { long: true, help: 'A sentence on what to achieve.' }),
    choice(['lesson', 'speed'], 'Speed at the start', SPEEDS, { implied: 4 }),
    group('fold', 'Hints', [texts(draft, ['lesson', 'hints'], 'Shown one at a time, on request', 'hint')]),
    group('fold', 'Questions', [texts(draft, ['lesson', 'questions'], 'Asked after the run', 'question')]),
    group('fold', 'Estimates', [
      estimatesField(draft),
      number(['lesson', 'serviceLevel'], 'Service level for the textbook’s safety stock', '%', { blank: '95' }),
    ]),
    ...decisionFields(draft, lesson),
    group('fold', 'Teacher’s notes', [notesField(draft, lesson)]),
  ];
  const label = 'This level teaches a lesson';
  const help = lesson ? undefined : 'A lesson has an objective, hints and questions, and can fix some decisions.';
  return [{ kind: 'switch', path: ['lesson'], label, help, start: { objective: '' }, fields: fields ?? [] }];
}
