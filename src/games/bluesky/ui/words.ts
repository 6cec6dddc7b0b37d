import type { Difficulty, FoeKind, Terms } from '../model/run';

export const STAGE_WORDS = [
  {
    name: 'The Windward Coast',
    story:
      'For nine years Michael flew for the government of Phillon. Last night they ordered him to fire on a town, and he flew to the rebels instead. They have one hope: an AI machine, shut down beneath the occupied Sunken City. First, get past the coast.',
  },
  {
    name: 'The Foundry Belt',
    story:
      'The coast is behind him, and his old squadron knows where he is going. Ahead lie the foundries that build their machines. “The AI ran our water and our power,” says the radio. “That is why they stopped it. Keep going.”',
  },
  {
    name: 'The Sunken City',
    story:
      'Towers lean out of the flood. Somewhere under them the machine is waiting, and over it hangs the government’s mothership. Its shield opens only to let the core cool. Five good shots will do it.',
  },
];

export const VICTORY =
  'The mothership settles into the flood. Michael lands, climbs down to the machine and throws the switch. One street after another, the pumps start and the lights come on. For the first time in years, the sky over Phillon is only blue.';

export const SURVIVAL = 'There is no end to this flight, and it only gets faster. Hold out for as long as you can.';

export const MODE_WORDS: Record<Terms['mode'], string> = { campaign: 'Campaign', survival: 'Survival' };
export const DIFFICULTY_WORDS: Record<Difficulty, string> = { easy: 'Easy', normal: 'Normal', hard: 'Hard' };

export const FOE_WORDS: Record<FoeKind, [name: string, habit: string]> = {
  drone: ['Drone', 'Weaves, and fires straight ahead.'],
  jet: ['Jet', 'Swoops to your height, and fires a pair.'],
  gunship: ['Gunship', 'Hangs back, and takes aim.'],
  tank: ['Tank', 'Drives, and lobs shells. Bomb it.'],
  battery: ['Battery', 'Stands, and fires a fan. Bomb it.'],
};

export function termsName({ mode, difficulty }: Terms): string {
  return `${MODE_WORDS[mode]}, ${difficulty}`;
}
