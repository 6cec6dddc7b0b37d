import type { JSX } from 'preact';
import { capitalised } from '../../../kit/format';
import { Icon } from '../../../kit/widgets/icon';
import { Scroller } from '../../../kit/widgets/scroller';
import { textbookValue, valueName, type Curve } from '../analysis/experiments/curve';
import { isLevel, standingOf, textbookCaveats, whyNoBest, whyNotTried } from '../analysis/experiments/curve-words';
import { rangeAround, widened, type Range } from '../analysis/experiments/sweep-values';
import type { Conditions } from '../analysis/experiments/trials';
import type { TextbookAnswer } from '../analysis/textbook/answer';
import type { Plan } from '../model/format/plan-schema';
import { withLever, type Lever } from '../model/levers';
import { Explained } from '../ui/terms/explained';
import { LuckNote, SummaryHead, SummaryRow, useRevealed } from './figures';
import { LateForkNote } from './late-fork-note';
import { BenchmarkChart, CurveChart } from './sweep-charts';

export interface Swept {
  lever: Lever;
  plan: Plan;
  changes: string[];
  conditions: Conditions;
  prediction: number | null;
  answer: TextbookAnswer | undefined;
  /** There is no `answer` because it is kept back. */
  seal: string | undefined;
  curve: Curve;
}

interface SweepResultProps {
  result: Swept;
  /** The plan has been edited since. */
  stale: boolean;
  onAdopt: (plan: Plan) => void;
  onZoom: (range: Range) => void;
  onFromStart?: (plan: Plan) => void;
}

interface PickProps extends Pick<SweepResultProps, 'result' | 'onAdopt'> {
  kind: 'prediction' | 'best' | 'textbook';
  value: number | null;
}

const PICK_NAMES = { prediction: 'Your prediction', best: 'Best found', textbook: 'Textbook' };

function ValueCard({ kind, value, result: { lever, plan, curve }, onAdopt }: PickProps): JSX.Element {
  const spotOn = kind !== 'best' && value === curve.best?.value;
  return (
    <li class={`lab-pick ${kind}`} aria-label={PICK_NAMES[kind]}>
      <h2>{PICK_NAMES[kind]}</h2>
      <b>{valueName(lever, value)}</b>
      <p>{spotOn ? 'Spot on: nothing did better.' : standingOf(curve, value)}</p>
      {curve.points.some((point) => point.value === value) && (
        <button
          type="button"
          class={kind === 'best' ? 'button small primary' : 'button small'}
          onClick={() => onAdopt(withLever(plan, lever, value ?? undefined))}
        >
          Adopt<span class="visually-hidden">: {PICK_NAMES[kind]}</span>
        </button>
      )}
    </li>
  );
}

function Working({ result: { answer, seal } }: { result: Swept }): JSX.Element {
  if (seal !== undefined)
    return <p class="aside">Your homework asks for the textbook’s answer, so it is not shown {seal}.</p>;
  if (!answer) return <p class="aside">The textbook has no formula for this decision, so the curve is your guide.</p>;
  return (
    <section class="lab-card lab-working">
      <h2>
        <Icon name="book" /> {answer.name}
      </h2>
      <ol>
        {answer.working.map((line) => (
          <li key={line}>
            <Explained text={line} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function EveryValue({ result: { lever, curve } }: { result: Swept }): JSX.Element {
  return (
    <details class="lab-values">
      <summary>Every value tried</summary>
      <Scroller label="Every value tried">
        <table class="lab-table" aria-label="Every value tried">
          <SummaryHead first={capitalised(lever.unit)} />
          <tbody>
            {curve.points.map(({ value, summary }) => (
              <SummaryRow key={value} name={valueName(lever, value)} summary={summary} />
            ))}
          </tbody>
        </table>
      </Scroller>
    </details>
  );
}

function ZoomButtons({ result: { lever, curve }, onZoom }: Pick<SweepResultProps, 'result' | 'onZoom'>): JSX.Element {
  const best = curve.best?.value;
  const tried = [...curve.points, ...curve.refused].flatMap(({ value }) => value ?? []);
  const zooms = [
    {
      label: 'Look closer',
      icon: 'zoom-in',
      range: typeof best === 'number' ? rangeAround(best, tried, curve) : undefined,
    },
    { label: 'Look wider', icon: 'zoom-out', range: widened(curve, lever) },
  ] as const;
  return (
    <div class="lab-zoom">
      {zooms.map(
        ({ label, icon, range }) =>
          range && (
            <button key={label} type="button" class="button small" onClick={() => onZoom(range)}>
              <Icon name={icon} /> {label}
            </button>
          ),
      )}
    </div>
  );
}

export function SweepResult({ result, stale, onAdopt, onZoom, onFromStart }: SweepResultProps): JSX.Element {
  const { lever, curve, prediction, answer, conditions } = result;
  const { best, points } = curve;
  const textbook = textbookValue(answer);
  const atEdge =
    (best?.value === curve.to && curve.to < lever.most) || (best?.value === curve.from && curve.from > lever.least);
  const notes = [
    stale && 'You have edited the plan since this sweep.',
    !best && whyNoBest(curve),
    atEdge && 'The best value is at the end of the range. Look wider to see what lies beyond it.',
    whyNotTried(lever, curve),
  ].filter((note) => typeof note === 'string');
  const card = { result, onAdopt };
  return (
    <div ref={useRevealed(result)} class="lab-result">
      {onFromStart && isLevel(curve) && <LateForkNote onFromStart={() => onFromStart(result.plan)} />}
      {notes.map((note) => (
        <p key={note} class="note">
          <Icon name="info" />
          <span>{note}</span>
        </p>
      ))}
      {points.length > 0 && (
        <div class="lab-card">
          <CurveChart result={result} />
          <ZoomButtons result={result} onZoom={onZoom} />
        </div>
      )}
      <ul class="lab-picks">
        <ValueCard {...card} kind="prediction" value={prediction} />
        {best && <ValueCard {...card} kind="best" value={best.value} />}
        {textbook !== undefined && <ValueCard {...card} kind="textbook" value={textbook} />}
      </ul>
      {textbookCaveats(lever, curve, textbook).map((caveat) => (
        <p key={caveat} class="aside">
          <Explained text={caveat} />
        </p>
      ))}
      <Working result={result} />
      {answer?.benchmark && points.length > 0 && (
        <div class="lab-card">
          <BenchmarkChart result={result} benchmark={answer.benchmark} />
        </div>
      )}
      {points.length > 0 && <EveryValue result={result} />}
      <LuckNote conditions={conditions} />
    </div>
  );
}
