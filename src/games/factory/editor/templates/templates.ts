import type { Steps } from '../../analysis/experiments/steps';
import { findProblems } from '../../analysis/problems/find-problems';
import type { Draft } from '../draft/draft';
import { ASSEMBLY } from './assembly';
import { LINE } from './line';
import { ORDER_QUANTITY } from './order-quantity';
import { SAFETY_STOCK } from './safety-stock';
import { Refusal, type Form, type Template, type Worked } from './template';

export const TEMPLATES: Template[] = [ORDER_QUANTITY, SAFETY_STOCK, LINE, ASSEMBLY];

/** The book's answer, or why there can be no level. */
export function workOut(template: Template, form: Form): Worked | Refusal {
  try {
    return template.work(form);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function* makeLevel(id: string, form: Form): Steps<Draft> {
  const draft = yield* TEMPLATES.find((template) => template.id === id)!
    .work(form)
    .make();
  const fault = findProblems(draft).find(({ severity }) => severity === 'fault');
  if (fault) throw new Refusal(`These figures do not fit a level. ${fault.message}`);
  return draft;
}
