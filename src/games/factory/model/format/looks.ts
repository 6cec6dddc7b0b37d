/** The art that a level can ask for. Looks never change a result. */
export const PART_SHAPES = [
  'box',
  'sheet',
  'deck',
  'bar',
  'plate',
  'dumbbell',
  'cabinet',
  'driver',
  'speaker',
  'wheel',
  'frame',
  'battery',
  'chassis',
  'scooter',
  'plank',
  'birdhouse',
  'disc',
  'pan',
  'sack',
  'pouch',
  'bulb',
  'lamp',
  'drum',
  'bottle',
  'gear',
  'circuit',
  'robot',
  'chair',
  'table',
] as const;
export const PART_COLOURS = [
  'blue',
  'green',
  'red',
  'purple',
  'orange',
  'teal',
  'yellow',
  'wood',
  'steel',
  'black',
] as const;
export const MACHINE_LOOKS = [
  'press',
  'saw',
  'bench',
  'welder',
  'packer',
  'oven',
  'roaster',
  'moulder',
  'lathe',
  'booth',
  'tester',
] as const;
export const EQUIPMENT_LOOKS = ['trolley', 'forklift'] as const;

export type PartShape = (typeof PART_SHAPES)[number];
export type PartColour = (typeof PART_COLOURS)[number];
export type MachineLook = (typeof MACHINE_LOOKS)[number];
export type EquipmentLook = (typeof EQUIPMENT_LOOKS)[number];
