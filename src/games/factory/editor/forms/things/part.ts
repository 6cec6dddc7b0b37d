import { capitalised } from '../../../../../kit/format';
import { PALETTE } from '../../../../../kit/palette';
import type { Solid } from '../../../../../kit/art/solids';
import { PART_COLOURS, PART_SHAPES, type PartColour, type PartShape } from '../../../model/format/looks';
import { partsCalled } from '../../../model/format/names';
import { SHAPES } from '../../../scene/art/parts';
import type { Draft } from '../../draft/draft';
import { withPlainNames } from '../../references/rename';
import { choice, number, text, type Field } from '../fields';
import { andThen, moreFields, nameField } from './common';

export function lookOfPart(draft: Draft, index: number): { shape: PartShape; colour: PartColour } {
  const { shape = 'box', colour = PART_COLOURS[index % PART_COLOURS.length] } = draft.parts[index];
  return { shape, colour };
}

export function partSolids({ shape, colour }: { shape: PartShape; colour: PartColour }): Solid[] {
  return SHAPES[shape].solids(PALETTE[colour]);
}

export function partFields(draft: Draft, index: number): Field[] {
  const at = ['parts', index];
  const look = lookOfPart(draft, index);
  const shapes = PART_SHAPES.map((shape) => ({
    value: shape,
    label: capitalised(shape),
    picture: () => partSolids({ ...look, shape }),
  }));
  const colours = PART_COLOURS.map((colour) => ({
    value: colour,
    label: capitalised(colour),
    picture: () => partSolids({ ...look, colour }),
  }));
  return [
    nameField(draft, 'parts', index, 'One of them, in lower case, such as “tent peg”.'),
    number([...at, 'price'], 'Selling price', '$ each', { blank: 'Not sold' }),
    number([...at, 'holdingCostPerHour'], 'Cost to hold one', '$ an hour'),
    choice([...at, 'shape'], 'Shape', shapes, { implied: look.shape }),
    choice([...at, 'colour'], 'Colour', colours, { implied: look.colour }),
    moreFields(draft, 'parts', index, [
      number([...at, 'value'], 'Worth if left over', '$ each', { help: 'Added to the score at the end.' }),
      text([...at, 'plural'], 'Name for several', {
        implied: partsCalled(draft, draft.parts[index].id),
        write: andThen([...at, 'plural'], withPlainNames),
      }),
    ]),
  ];
}
