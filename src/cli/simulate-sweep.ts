import {
  curveOf,
  isOpen,
  leverTitle,
  leversOf,
  nearestName,
  openLevers,
  rangeProblem,
  rate,
  standingOf,
  sweepLever,
  textbookAnswer,
  textbookCaveats,
  textbookValue,
  toEnd,
  valueName,
  whyNoBest,
  whyNoSuchControl,
  whyNotTried,
  type Benchmark,
  type Conditions,
  type Curve,
  type CurvePoint,
  type Lever,
  type Plan,
  type Plant,
  type Range,
  type TextbookAnswer,
} from '../games/factory/headless';
import { figure } from '../kit/format';
import { Complaint } from './complaint';
import { aligned, fitToRuns, intervalCells, labelledRows, type Findings } from './run-tables';

const MOST_LEVERS_NAMED = 12;

function findLever(plant: Plant, id: string): Lever {
  const levers = leversOf(plant);
  const lever = levers.find((one) => one.id === id);
  if (lever) return lever;
  const lack = whyNoSuchControl(plant, id);
  if (lack !== undefined) throw new Complaint(`--sweep: ${lack}`);
  const open = openLevers(plant).map((one) => one.id);
  const nearest = nearestName(
    id,
    levers.map((one) => one.id),
  );
  const choices = open.length > 0 && open.length <= MOST_LEVERS_NAMED ? ` This level opens ${open.join(', ')}.` : '';
  throw new Complaint(`--sweep: there is no lever "${id}". Did you mean "${nearest}"?${choices}`);
}

const precisely = (value: number): string => String(Number(value.toPrecision(4)));

function benchmarkCells({ value, measured }: CurvePoint, { curves }: Benchmark): string[] {
  return [
    measured ? precisely(measured.mean) : '-',
    ...curves.map(({ at }) => (value === null ? '-' : precisely(at(value)))),
  ];
}

function curveTable(lever: Lever, curve: Curve, answer: TextbookAnswer | undefined): string[] {
  const benchmark = answer?.benchmark;
  const extra = benchmark ? [benchmark.quantity, ...benchmark.curves.map(({ name }) => name)] : [];
  const head = ['value', 'score', '95% interval', 'on time', '95% interval', 'completed', ...extra, ''];
  const rows = curve.points.map((point) => {
    const { value, summary } = point;
    const notes = [point === curve.best && 'best', value === textbookValue(answer) && 'textbook'];
    return [
      valueName(lever, value),
      ...intervalCells(summary.score),
      ...intervalCells(summary.onTimeRate, rate),
      figure(summary.completed),
      ...(benchmark ? benchmarkCells(point, benchmark) : []),
      notes.filter(Boolean).join(', '),
    ];
  });
  const table = fitToRuns([head.map((name) => name.toLowerCase()), ...rows], curve.points.at(0)?.summary.runs ?? 0);
  return aligned(table, [table[0].length - 1]);
}

function textbookLines(curve: Curve, answer: TextbookAnswer | undefined): string[] {
  if (!answer) return ['The textbook has no formula for this lever.'];
  const value = textbookValue(answer);
  const result = value === undefined ? '' : `: ${figure(value)}. ${standingOf(curve, value)}`;
  return [`Textbook, ${answer.name}${result}`, ...answer.working.map((line) => `  ${line}`)];
}

export function sweepFindings(
  plant: Plant,
  plan: Plan,
  id: string,
  range: Partial<Range>,
  conditions: Conditions,
): Findings {
  const lever = findLever(plant, id);
  const problem = rangeProblem(range);
  if (problem !== undefined) throw new Complaint(`--from and --to: ${problem}`);
  if (!isOpen(plant.level, id)) console.error(`warning: this level fixes ${id}, so a player cannot change it.`);
  const answer = textbookAnswer(plant, plan, id);
  const sweep = toEnd(sweepLever(plant, plan, lever, { ...range, textbook: textbookValue(answer) }, conditions));
  const curve = curveOf(sweep, answer);
  const { best } = curve;
  const skipped = whyNotTried(lever, curve);
  if (skipped !== undefined) console.error(`warning: ${skipped}`);
  const textbook = answer ? { name: answer.name, value: answer.value ?? null, working: answer.working } : null;
  return {
    json: { sweep: { lever: id, ...curve, best: best ?? null, textbook } },
    lines: () => [
      leverTitle(lever),
      '',
      ...curveTable(lever, curve, answer),
      '',
      best ? `Best found: ${valueName(lever, best.value)}. ${standingOf(curve, best.value)}` : whyNoBest(curve),
      ...textbookLines(curve, answer),
      ...textbookCaveats(lever, curve, textbookValue(answer)),
    ],
    rows: () =>
      labelledRows(
        id,
        sweep.trials.map(({ value, runs }) => ({ label: value, runs })),
      ),
  };
}
