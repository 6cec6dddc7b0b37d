/** Takes a plan from the lab to the factory. */
import type { GamePorts, ProgressPort } from '../../../kit/ports';
import { changesBetween } from '../analysis/experiments/changes';
import { decisionsTowards } from '../analysis/experiments/decisions';
import { planRefusal } from '../analysis/experiments/trials';
import { withinControls } from '../model/controls';
import type { Plan } from '../model/format/plan-schema';
import { announceAdopted } from '../ui/adopted';
import { keepSaved } from '../ui/session/autosave';
import { freshSitting, savedSitting, type Sitting } from '../ui/session/open-session';
import type { Session } from '../ui/session/session';
import type { Origin, Subject } from './subject';

/** What to do with a run in progress that the plan was not tested on. */
export type Choice = 'change-run' | 'restart';

export type Adoption = { kind: 'adopted' | 'run-in-progress' } | { kind: 'refused' | 'not-stored'; why: string };

function changeRun(session: Session, plan: Plan): string | undefined {
  const transition = decisionsTowards(session.plant, session.factory.state, plan);
  if (transition.refusal !== undefined) return transition.refusal;
  for (const decision of transition.decisions) {
    const refusal = session.decide(decision);
    if (refusal !== undefined) return refusal;
  }
  return undefined;
}

function changeDraft(session: Session, plan: Plan): string | undefined {
  const allowed = withinControls(session.plant, plan);
  const refusal = planRefusal(session.plant, allowed);
  if (refusal === undefined) session.draft(allowed);
  return refusal;
}

/** Resolves to why it was not stored, if it was not. */
function store(sitting: Sitting, key: string, progress: ProgressPort): Promise<string | undefined> {
  return new Promise((resolve) => {
    const saving = keepSaved({ ...sitting, replacesSave: true }, key, progress, (problem) => {
      saving.unsubscribe();
      resolve(problem);
    });
  });
}

/** Reads the save afresh, since another tab may have played on. Nothing is written unless the whole plan is taken. */
export async function adopt(
  { progress, homework }: GamePorts,
  { entry, level }: Subject,
  origin: Origin,
  plan: Plan,
  choice?: Choice,
): Promise<Adoption> {
  if (entry.homework) await homework.claim(entry.key);
  const saved = choice === 'restart' ? undefined : await savedSitting(progress, entry.key);
  const sitting = saved ?? freshSitting(level, entry.text);
  const { session } = sitting;
  // It is only edited here, and needs no clock.
  session.close();
  const running = session.phase === 'running';
  if (running && choice === undefined && session.id !== origin.liveRun) return { kind: 'run-in-progress' };
  const before = session.plan;
  const refusal = (running ? changeRun : changeDraft)(session, plan);
  if (refusal !== undefined) return { kind: 'refused', why: refusal };
  if (running) announceAdopted(entry.key, changesBetween(session.plant, before, session.plan));
  const problem = await store(sitting, entry.key, progress);
  return problem === undefined ? { kind: 'adopted' } : { kind: 'not-stored', why: problem };
}
