/** Runs that are really simulated, by students of more or less skill. */
import { openLevers, pickVariant, versionOf, type Plan, type Plant } from '../../src/games/factory/headless';
import { ATTEMPT_FORMAT, SAVE_FORMAT, type Attempt, type Save } from '../../src/games/factory/model/records';
import { replay } from '../../src/games/factory/model/replay';
import { reportOn } from '../../src/games/factory/model/report';
import { RULES_VERSION } from '../../src/games/factory/model/run';
import { HOMEWORK_KEY, type StoredLevel } from '../../src/kit/ports';
import { randomId } from '../../src/kit/random-id';
import { nextUniform, type Stream } from '../../src/kit/random';
import type { Assignment } from '../../src/teacher/assignment/assignment';
import { studentKey } from '../../src/teacher/hand-in/student';
import { campaignText } from '../../tests/games/factory/builders';
import { solved, solvedFiles, solvedVariants } from '../../tests/games/factory/course/best-plans';

export interface Run {
  /** The level, as the records name it. */
  key: string;
  level: StoredLevel;
  attempt: Attempt;
  /** The run half way through. */
  save: () => Save;
}

export interface Player {
  email: string;
  /** From 0, who keeps the default setup, to 1, who finds the best known. */
  skill: number;
  luck: Stream;
}

const COURSE = solvedFiles.map((file) => ({ file, text: campaignText(file), ...solved(file) }));
const bestOfVariants = new Map<string, Plan[]>();

export const LEVEL_IDS = COURSE.map(({ level }) => level.id);

function planFor(plant: Plant, best: Plan, { skill, luck }: Player): Plan {
  const { defaultPlan, lesson } = plant.level;
  if (!lesson?.controls) return structuredClone(nextUniform(luck) < skill ? best : defaultPlan);
  const plan = structuredClone(defaultPlan);
  for (const lever of openLevers(plant)) {
    const [from, to] = [lever.valueIn(defaultPlan), lever.valueIn(best)];
    const share = skill + 0.4 * (nextUniform(luck) - 0.5);
    if (from === undefined || to === undefined) lever.set(plan, share > 0.5 ? to : from);
    else lever.set(plan, Math.min(lever.most, Math.max(lever.least, Math.round(from + share * (to - from)))));
  }
  return plan;
}

/** With an assignment it is homework, on the player's own variant and the class's luck. */
export function aRun(player: Player, levelId: string, assignment?: Assignment): Run {
  const { file, text, level, best } = COURSE.find((one) => one.level.id === levelId)!;
  const variant = assignment && pickVariant(level, assignment.seed, studentKey(player.email));
  if (variant && !bestOfVariants.has(file))
    bestOfVariants.set(
      file,
      solvedVariants(file).map((one) => one.best),
    );
  const { plant, hash, estimates } = versionOf(level, variant);
  const plan = planFor(plant, variant ? bestOfVariants.get(file)![variant - 1] : best, player);
  const seed = assignment?.seed ?? Math.floor(nextUniform(player.luck) * 2 ** 31);
  const guess = (expected: number): number => expected * (nextUniform(player.luck) < player.skill ? 1 : 1.5);
  const given = assignment ? estimates.map(({ question, expected }) => ({ question, value: guess(expected) })) : [];
  const record = {
    id: randomId(8),
    levelHash: hash,
    rules: [RULES_VERSION],
    seed,
    plan,
    commands: [],
    estimates: given,
  };
  const ended = replay(plant, record);
  return {
    key: assignment ? `${HOMEWORK_KEY}${assignment.id}-${variant ?? 0}-${levelId}` : levelId,
    level: { hash, text: variant ? JSON.stringify(plant.level) : text, imported: false },
    attempt: { format: ATTEMPT_FORMAT, ...record, report: reportOn(ended), answers: [] },
    save: () => ({
      format: SAVE_FORMAT,
      ...record,
      log: [],
      snapshot: replay(plant, record, Math.floor(ended.state.now / 2)).state,
    }),
  };
}

/** The same attempt, with a line written under each of its level's questions. */
export function answered({ attempt, key }: Run, text: string): Attempt {
  const { level } = COURSE.find((one) => key.endsWith(one.level.id))!;
  return { ...attempt, answers: (level.lesson?.questions ?? []).map((question) => ({ question, text })) };
}
