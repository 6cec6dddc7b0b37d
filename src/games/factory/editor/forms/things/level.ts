/** The level as a whole, its floor and its workers. */
import { withValue, type Draft } from '../../draft/draft';
import { slugOf } from '../../references/names';
import { group, number, random, text, type Field } from '../fields';
import { andThen, idRefusal, tileFields } from './common';

function titleFollowed(before: Draft, after: Draft): Draft {
  return before.id === slugOf(before.title) ? withValue(after, ['id'], slugOf(after.title)) : after;
}

export function levelFields({ stars }: Draft): Field[] {
  const scores = ['One star', 'Two stars', 'Three stars'].map((label, index) => number(['stars', index], label, '$'));
  return [
    text(['title'], 'Title', {
      refuse: (title) => (title === '' ? 'It needs a title.' : undefined),
      write: andThen(['title'], titleFollowed),
    }),
    text(['briefing'], 'Briefing', { long: true, help: 'The story that players read before they begin.' }),
    number(['cash'], 'Starting cash', '$'),
    number(['overheadPerHour'], 'Overhead', '$ an hour'),
    number(['maxFailedOrders'], 'Orders that may be lost', 'orders', { help: 'One more than this loses the level.' }),
    number(['horizon'], 'Time limit', 'min', { blank: 'None', help: 'Without one, the run ends with the last order.' }),
    {
      kind: 'switch',
      path: ['stars'],
      label: 'Give stars for the score',
      help: 'Balance can work these out for you.',
      start: [0, 500, 1000],
      fields: stars ? scores : [],
    },
    group('fold', 'More', [
      text(['id'], 'Short name', { help: 'Names the level’s file.', fixed: true, refuse: (id) => idRefusal(id) }),
    ]),
  ];
}

export function entranceFields(): Field[] {
  const help = 'Workers come in here. Columns and rows count from 0, at the back corner.';
  return [{ ...tileFields(['floor', 'entrance'], 'Entrance'), help }];
}

export function floorFields(): Field[] {
  const size = [number(['floor', 'width'], 'Width', 'tiles'), number(['floor', 'height'], 'Depth', 'tiles')];
  return [group('line', 'Size', size), ...entranceFields()];
}

export function workerFields(): Field[] {
  const wage = (role: string, label: string, help: string): Field =>
    number(['workers', 'wages', role], label, '$ an hour', { help });
  return [
    number(['workers', 'limit'], 'Most at one time', 'workers'),
    group('section', 'Wages', [
      wage('handler', 'Handler', 'Carries parts.'),
      wage('operator', 'Operator', 'Runs machines.'),
      wage('versatile', 'Versatile worker', 'Does both.'),
    ]),
    group('section', 'Costs and speed', [
      number(['workers', 'hireCost'], 'Cost to hire', '$'),
      number(['workers', 'fireCost'], 'Cost to fire', '$'),
      number(['workers', 'speed'], 'Walking speed', 'tiles a min'),
    ]),
    group('fold', 'More', [
      random(['workers', 'pace'], 'Time taken for each step', 'times', {
        help: '1 is as planned, and 2 is twice as long.',
      }),
    ]),
  ];
}
