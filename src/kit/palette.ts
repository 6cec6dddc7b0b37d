/** The colours of all the games' art. Each is the tone of a solid's left face; `shade` gives the others. */
export const PALETTE = {
  blue: '#4a90d9',
  green: '#86bd45',
  red: '#e2533f',
  purple: '#9a76cf',
  orange: '#f28f2c',
  teal: '#2fa091',
  yellow: '#f7c531',
  wood: '#dcae72',
  steel: '#aab5c2',
  black: '#3a414e',

  ink: '#1f2a37',
  muted: '#566275',
  white: '#fbfaf7',
  navy: '#2b5f94',
  slate: '#66738a',
  timber: '#b3854f',
  bark: '#80583a',
  card: '#cf9f63',
  glass: '#b3dcf2',
  plaster: '#f1e5d0',
  concrete: '#e4e1db',
  kerb: '#b4b8c0',
  asphalt: '#8b95a3',
  grass: '#c6dfbf',
  leaf: '#529f62',

  go: '#3ddc84',
  success: '#23805a',
  warning: '#f7b73e',
  alarm: '#c43d2e',
  highlight: '#1479d1',
} as const;

export const SKIN_TONES = ['#f3c9a5', '#c98f62', '#8a5a3c'] as const;

/** Shade leans to blue and light to cream, which keeps the three tones from looking grey. */
const SHADE = '#1b2440';
const LIGHT = '#fffdf4';

function channel(colour: string, index: number): number {
  return Number.parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16);
}

/** Blends two `#rrggbb` colours; a `share` of 1 is all of the second. */
export function mix(from: string, to: string, share: number): string {
  const blended = [0, 1, 2].map((index) => Math.round(channel(from, index) * (1 - share) + channel(to, index) * share));
  return `#${blended.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Lighter for an `amount` up to 1, darker for one down to -1. */
export function shade(colour: string, amount: number): string {
  return mix(colour, amount < 0 ? SHADE : LIGHT, Math.abs(amount));
}

/** A `#rrggbb` colour with an opacity from 0 to 1. */
export function faded(colour: string, opacity: number): string {
  return `${colour}${Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0')}`;
}
