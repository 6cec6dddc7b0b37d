/** A template is a form for a textbook problem, the book's answer to it, and a way to make a level of it. */
import type { Steps } from '../../analysis/experiments/steps';
import type { Draft } from '../draft/draft';

/** As typed, by each field's key. */
export type Entries = Record<string, string>;

export interface Form {
  values: Entries;
  rows: Entries[];
}

export interface Choice {
  key: string;
  /** Its accessible name. On screen it reads on from the field before it. */
  label: string;
  options: readonly string[];
}

export interface Field {
  key: string;
  label: string;
  /** It holds a name, and not a number. */
  words?: boolean;
  /** The unit, shown before or after the box. */
  sign?: '$' | '%';
  choices?: Choice[];
  hint?: string;
  /** Asked only when it matters. */
  when?: (values: Entries) => boolean;
}

export interface Table {
  title: string;
  /** What a row is, such as "step". */
  row: string;
  columns: Field[];
  least: number;
  most: number;
}

export interface Worked {
  /** One sentence. */
  answer: string;
  working: string[];
  /** How the book's time becomes the level's. */
  scale: string;
  /** Plays the level to tune it, so it may still refuse. */
  make: () => Steps<Draft>;
}

export interface Template {
  id: string;
  title: string;
  blurb: string;
  fields: Field[];
  table?: Table;
  example: Form;
  /** Throws a `Refusal`. */
  work: (form: Form) => Worked;
}

/** Why these figures make no sensible level. */
export class Refusal extends Error {
  constructor(
    message: string,
    /** The key of the field at fault, if one is. */
    readonly field?: string,
    readonly row?: number,
  ) {
    super(message);
  }
}
