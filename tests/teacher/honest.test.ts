/** The promise that matters most: whatever a student does in the game, their hand-in is verified. */
import fc from 'fast-check';
import { Subject } from 'rxjs';
import { expect, test } from 'vitest';
import { stillToDo } from '../../src/games/factory/analysis/checklist';
import { blankPlan } from '../../src/games/factory/analysis/course/blank-plan';
import { openLevers, type Plant } from '../../src/games/factory/headless';
import type { Decision } from '../../src/games/factory/model/commands';
import { ROLES } from '../../src/games/factory/model/format/plan-schema';
import { withLever } from '../../src/games/factory/model/levers';
import { assetRef, typeRef } from '../../src/games/factory/model/lookup';
import { readSave, type Save } from '../../src/games/factory/model/records';
import { roleCovers } from '../../src/games/factory/model/roles';
import { Session, newSave } from '../../src/games/factory/ui/session/session';
import { handInText, readHandIn } from '../../src/teacher/hand-in/hand-in-file';
import { plantFrom } from '../games/factory/builders';
import { QUANTITY, brackets, bracketsText, checksOf } from './brackets';
import { DUE, LEVEL_TEXTS, aHandIn, aStudent, anAssignment, builtIn, versionFor } from './builders';

const turn = fc.record({
  kind: fc.nat(11),
  which: fc.nat(999),
  value: fc.nat(9999),
  frames: fc.nat(40),
  reload: fc.nat(5),
});
type Turn = typeof turn extends fc.Arbitrary<infer T> ? T : never;

const pick = <T>(things: readonly T[], number: number): T | undefined => things[number % things.length];

/** A turn of some open number, within what its field on the screen takes. */
function leverMove({ plant, plan }: Session, { which, value }: Turn): Decision | undefined {
  const lever = pick(openLevers(plant), which);
  if (!lever) return undefined;
  const number = lever.optional && value % 4 === 0 ? undefined : lever.least + (value % (lever.most - lever.least + 1));
  const moved = withLever(plan, lever, number);
  const [field, id] = lever.id.split('.');
  const type = plant.assetTypes.find((one) => one.id === id);
  if (field === 'activities') return { kind: 'configure', activity: id, settings: moved.activities[id] ?? null };
  if (field === 'slots') return { kind: 'rent', station: id, slots: number ?? 0 };
  if (!type) return { kind: 'hire', role: ROLES.find((role) => role === id) ?? 'versatile' };
  if (field === 'maintenance') return { kind: 'maintain', type: typeRef(type), minutes: number ?? null };
  return { kind: 'buy', type: typeRef(type) };
}

/** Some are for fixed controls or are refused, as the session decides. */
function decisionOf(session: Session, one: Turn): Decision | undefined {
  const { plant, factory, phase } = session;
  const [worker, asset] = [pick(factory.state.workers, one.which), pick(factory.state.assets, one.which)];
  const role = ROLES[one.value % ROLES.length];
  const covered = plant.activities.filter(({ kind }) => roleCovers(role, kind)).map(({ id }) => id);
  const activities = covered.filter((_, index) => (one.value >> index) % 2 === 1);
  if (one.kind === 0) return { kind: 'hire', role, activities };
  if (one.kind === 1) return worker && { kind: 'fire', worker: worker.id };
  if (one.kind === 2) return worker && { kind: 'assign', worker: worker.id, role, activities };
  if (one.kind === 3) return asset && { kind: 'sell', asset: assetRef(plant, asset) };
  if (one.kind === 4)
    return asset && phase === 'running' ? { kind: 'service', asset: assetRef(plant, asset) } : undefined;
  return one.kind === 5 ? { kind: 'prioritise', priority: activities } : leverMove(session, one);
}

function play(plant: Plant, save: Save, setup: Turn[], run: Turn[]) {
  const frames$ = new Subject<{ timestamp: number }>();
  let session = new Session(plant, save, frames$);
  let timestamp = 0;
  const frame = () => frames$.next({ timestamp: (timestamp += 1000 / 60) });
  function take(one: Turn) {
    const decision = decisionOf(session, one);
    if (decision) session.decide(decision);
    if (one.reload > 0) return;
    session.close();
    session = new Session(plant, readSave(JSON.parse(JSON.stringify(session.toSave()))), frames$);
  }
  const mayStart = () => Object.values(stillToDo(plant, session.plan)).flat().length === 0;
  setup.forEach(take);
  if (!mayStart()) session.draft(plant.level.defaultPlan);
  session.start();
  for (const one of run) {
    take(one);
    session.shiftSpeed((one.value % 5) - 1);
    session.resume();
    for (let left = one.frames; left > 0; left--) frame();
  }
  for (session.runToEnd(); session.phase === 'running';) frame();
  session.close();
  return session.toAttempt();
}

const { defaultPlan } = plantFrom(bracketsText()).level;
/** Open hiring beside fixed duties. */
const awkward = brackets(
  {},
  {
    defaultPlan: { ...defaultPlan, workers: [{ role: 'handler', activities: ['feed'] }, ...defaultPlan.workers] },
    lesson: { objective: 'Ship.', controls: [QUANTITY, 'workers.handler'] },
  },
);

test('an honest attempt on any level and variant is verified, through saves, reloads and the hand-in’s text', () => {
  const given = new Set<string>();
  let ownPlans = 0;
  const assignments = [awkward, ...Object.keys(LEVEL_TEXTS).map((id) => anAssignment({ levels: builtIn(id) }))];
  const turns = (minLength: number) => fc.array(turn, { minLength, maxLength: minLength + 8 });
  for (const [index, assignment] of assignments.entries()) {
    const property = fc.property(fc.nat(9999), fc.nat(3), turns(3), turns(10), (number, start, setup, run) => {
      const student = aStudent(number);
      const { plant, hash } = versionFor(assignment, student);
      const draft = start === 0 ? blankPlan(plant) : plant.level.defaultPlan;
      const data = play(plant, { ...newSave(hash, draft), seed: assignment.seed }, setup, run);
      const attempts = [{ level: plant.level.id, finishedAt: DUE, data }];
      const [check] = checksOf(assignment, readHandIn(handInText({ ...aHandIn(assignment, student, []), attempts })));
      expect([check.verdict, check.reason, check.graded?.score]).toEqual(['verified', '', data.report.score]);
      for (const { kind } of data.commands) given.add(kind);
      ownPlans += Number(JSON.stringify(data.plan) !== JSON.stringify(plant.level.defaultPlan));
    });
    fc.assert(property, { seed: index, numRuns: assignment === awkward ? 10 : 1 });
  }
  expect(given.size).toBe(10);
  expect(ownPlans).toBeGreaterThan(assignments.length / 2);
});

test('a purchase that the default plan leaves out may be switched on, though its supplier is fixed', () => {
  const { buy, ...activities } = defaultPlan.activities;
  const controls = [QUANTITY, 'activities.buy.reorderPoint'];
  const assignment = brackets(
    {},
    { defaultPlan: { ...defaultPlan, activities }, lesson: { objective: 'Ship.', controls } },
  );
  const { plant, hash } = versionFor(assignment, aStudent());
  const session = new Session(plant, newSave(hash, blankPlan(plant)), new Subject());
  expect(session.decide({ kind: 'configure', activity: 'buy', settings: buy })).toBeUndefined();
  const handIn = aHandIn(assignment, aStudent(), [{ plan: () => session.plan }]);
  expect(checksOf(assignment, handIn)[0]).toMatchObject({ verdict: 'verified', graded: { score: 29.95 } });
});
