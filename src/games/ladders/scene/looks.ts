/** Each seat's counter, for the canvas and the panels alike. */
import { PALETTE } from '../../../kit/palette';

export interface CounterLook {
  name: string;
  colour: string;
  /** An SVG path, about 20 across and centred on the origin. */
  outline: string;
}

export const COUNTER_LOOKS: readonly CounterLook[] = [
  { name: 'blue disc', colour: PALETTE.highlight, outline: 'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z' },
  { name: 'red triangle', colour: PALETTE.red, outline: 'M0-10L10.5 8H-10.5z' },
  {
    name: 'yellow star',
    colour: PALETTE.yellow,
    outline: 'M0-11L3.6-4.3 11-3 5.8 2.5 6.8 10 0 6.7-6.8 10-5.8 2.5-11-3-3.6-4.3z',
  },
  { name: 'black square', colour: PALETTE.black, outline: 'M-8-8H8V8H-8z' },
];
