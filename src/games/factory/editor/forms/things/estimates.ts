import { FORMULAS, type Formula } from '../../../model/format/lesson-schema';
import { valueAt, withValue, type Draft, type Path } from '../../draft/draft';
import { subjectListsOf } from '../../references/references';
import { choice, group, number, text, type Field, type Option } from '../fields';
import { optionsOf, rows } from './common';

const FORMULA_WORDS: Record<Formula, string> = {
  'machine-rate': 'Units an hour from one machine',
  workload: 'Machines’ worth of work',
  eoq: 'Economic order quantity',
  'best-lot': 'Best lot, with discounts',
  'lead-time-demand': 'Demand in a lead time',
  'safety-stock': 'Safety stock',
  'reorder-point': 'Reorder point',
  'setup-cost': 'Cost of one setup',
  'economic-batch': 'Economic batch',
  availability: 'Availability, with no servicing',
  'service-interval': 'Best service interval',
  'critical-wip': 'Critical work in progress',
  cards: 'Best number of kanban cards',
};

const KIND_OF: Record<string, string> = {
  quantity: 'purchase',
  reorderPoint: 'purchase',
  batch: 'operation',
  cap: 'transport',
};

function subjectsOf(draft: Draft, formula: Formula): Option[] {
  const fitting = draft.activities.filter(({ kind }) => kind === KIND_OF[FORMULAS[formula]]);
  return subjectListsOf(formula).flatMap((list) => optionsOf(draft, list, list === 'activities' ? fitting : undefined));
}

/** An estimate has a formula and its subject, or else an answer. */
function withFormula(draft: Draft, at: Path, formula: Formula | undefined): Draft {
  const subjects = formula ? subjectsOf(draft, formula).map(({ value }) => value) : [];
  const of = subjects.find((id) => id === valueAt(draft, [...at, 'of'])) ?? subjects.at(0);
  const answer = formula ? undefined : (valueAt(draft, [...at, 'answer']) ?? 0);
  return Object.entries({ formula, of, answer }).reduce(
    (so, [field, value]) => withValue(so, [...at, field], value),
    draft,
  );
}

export function estimatesField(draft: Draft): Field {
  const estimates = draft.lesson?.estimates ?? [];
  const formulas = Object.entries(FORMULA_WORDS).map(([value, label]) => ({ value, label }));
  const start = { question: '', answer: 0 };
  const list = {
    path: ['lesson', 'estimates'],
    label: 'Numbers to work out before the run',
    noun: 'estimate',
    start,
    ordered: true,
  };
  return rows(draft, list, (at, index) => {
    const { formula } = estimates[index];
    return [
      text([...at, 'question'], 'Question', { long: true }),
      choice([...at, 'formula'], 'Right answer', formulas, {
        blank: 'A number that I give',
        write: (before, chosen) => withFormula(before, at, chosen as Formula | undefined),
      }),
      formula
        ? choice([...at, 'of'], 'Worked out for', subjectsOf(draft, formula))
        : number([...at, 'answer'], 'The number', ''),
      group('line', '', [
        text([...at, 'unit'], 'Unit'),
        number([...at, 'tolerance'], 'May be out by', '%', { blank: '5' }),
      ]),
    ];
  });
}
