import { partsCalled } from '../../model/format/names';
import { valueAt, type Draft, type Item } from '../draft/draft';
import { entryOf } from './lists';
import { nameById, nameOf } from './names';
import type { Reference } from './references';

const LESSON_WORDS: Record<string, string> = {
  controls: 'The lesson loses the controls that go with it.',
  focus: 'The lesson’s focus loses the controls that go with it.',
  guide: 'The guided setup loses its steps about it.',
};

/** What it means to lose a reference's holder from `draft`. `whole` still has the thing that it names. */
export function holderWords(whole: Draft, draft: Draft, { lists, id, holder }: Reference): string {
  const [list, index, field] = holder;
  const named = nameById(whole, lists.find((each) => entryOf(whole, each, id)) ?? lists[0], id);
  if (list === 'lesson') {
    if (index !== 'estimates') return LESSON_WORDS[index];
    return `The estimate “${String(valueAt(draft, [...holder, 'question']))}” is deleted.`;
  }
  if (list === 'defaultPlan') {
    if (lists[0] !== 'suppliers') return 'The default setup leaves out what is deleted.';
    return `In the default setup, “${nameById(draft, 'activities', String(field))}” buys nothing.`;
  }
  const parts = partsCalled(whole, id);
  if (list === 'orders') return `The orders for ${parts} are deleted.`;
  const owner = nameOf(draft, { list, index } as Item);
  if (list === 'stations') return `${owner} no longer holds ${parts}.`;
  if (list === 'suppliers') return `${owner} no longer sells ${parts}.`;
  if (list === 'machines') return `The machine “${owner}” is deleted.`;
  if (field === 'inputs') return `“${owner}” no longer uses ${parts}.`;
  if (field === 'capUntil') return `The kanban loop from “${owner}” to “${named}” is ended.`;
  return `The activity “${owner}” is deleted.`;
}
