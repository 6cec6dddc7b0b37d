import type { Formula } from '../../model/format/lesson-schema';
import type { Report } from '../../model/report';

/** A quantity that theory predicts for every value of a lever, and that a run also measures. */
export interface Benchmark {
  /** Such as "Throughput". */
  quantity: string;
  unit: string;
  measure: (report: Report) => number;
  curves: { name: string; at: (value: number) => number }[];
}

/** A number on the way to an answer, unrounded, and the working as far as that. */
export interface Figure {
  value: number;
  working: string[];
}

/** What the textbook says for one lever, from the figures on the level's data sheet alone. */
export interface TextbookAnswer {
  /** Such as "Economic order quantity". */
  name: string;
  /** The lever's best value. A plant with no costs has a benchmark and no best value. */
  value: number | undefined;
  /** The calculation, a sentence to a line. */
  working: string[];
  /** What a lesson's estimates can ask for. */
  figures: Partial<Record<Formula, Figure>>;
  benchmark?: Benchmark;
}
