/** The editor's long jobs, which go to a worker. */
import { balance, type BalanceRequest, type Balanced } from '../../analysis/balance/balance';
import type { Steps } from '../../analysis/experiments/steps';
import type { Draft } from '../draft/draft';
import type { Form } from '../templates/template';
import { makeLevel } from '../templates/templates';

interface Jobs {
  balance: { input: BalanceRequest; result: Balanced[] };
  template: { input: { id: string; form: Form }; result: Draft };
}

export type JobName = keyof Jobs;
export type ResultOf<Name extends JobName> = Jobs[Name]['result'];

export interface Job<Name extends JobName = JobName> {
  name: Name;
  input: Jobs[Name]['input'];
}

const JOBS: { [Name in JobName]: (input: Jobs[Name]['input']) => Steps<ResultOf<Name>> } = {
  balance,
  template: ({ id, form }) => makeLevel(id, form),
};

export function* stepsOf<Name extends JobName>({ name, input }: Job<Name>): Steps<ResultOf<Name>> {
  return yield* JOBS[name](input);
}
