/** One launch, from Initialize to Finish. What the LMS has only ever rises, and nothing is written after the end. */
import type { Api } from './api';
import { DATA_MODELS, type DataModel, type Values } from './data-model';
import { STATUSES, type Standing, type Status } from './score';
import type { Edition } from './settings';

/** `review` is a look back at finished work. `practice` is a preview, or a launch for no credit. */
export type Mode = 'credit' | 'review' | 'practice';

/** What the LMS has taken, and why it did not take the latest, if it did not. */
export interface Receipt {
  score: number | undefined;
  status: Status | undefined;
  refusal?: string;
}

const LONGEST_ERROR = 200;

/** "Lovelace, Ada" is the standard's form, and 2004 may put a language before it. */
function spokenName(name: string): string {
  const parts = name.replace(/^\{lang=[^}]*\}/, '').split(',');
  return (parts.length === 2 ? parts.reverse().join(' ') : parts.join()).replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** Out of 100, though an earlier package in its place may have had another scale. */
function scoreIn(api: Api, core: string): number | undefined {
  const [raw, max] = ['raw', 'max'].map((name) => Number.parseFloat(api.get(`${core}score.${name}`)));
  const scaled = core === 'cmi.' ? 100 * Number.parseFloat(api.get('cmi.score.scaled')) : Number.NaN;
  const score = [scaled, (100 * raw) / max, raw].find(Number.isFinite);
  return score === undefined ? undefined : Math.round(100 * score) / 100;
}

export class ScormSession {
  /** Either may be empty. */
  readonly learner: { id: string; name: string };
  readonly mode: Mode;
  /** As the LMS has it. */
  suspendData: string;
  receipt: Receipt;
  finished = false;
  private readonly model: DataModel;

  /** Throws, in the LMS's words, if it will not begin. */
  constructor(
    private readonly api: Api,
    edition: Edition,
  ) {
    const model = (this.model = DATA_MODELS[edition]);
    if (!api.initialize() && api.lastError().code !== model.alreadyBegun) throw new Error(this.lastError());
    this.learner = { id: api.get(model.learnerId).trim(), name: spokenName(api.get(model.learnerName)) };
    const mode = api.get(model.mode);
    const practice = mode === 'browse' || api.get(`${model.core}credit`) === 'no-credit';
    this.mode = mode === 'review' ? mode : practice ? 'practice' : 'credit';
    this.suspendData = api.get('cmi.suspend_data');
    this.receipt = { score: scoreIn(api, model.core), status: model.statusIn(api) };
    // Before anything else can go wrong: an LMS takes a launch that sets no status as completed.
    if (this.mode === 'credit') this.send({}, { score: undefined, status: 'incomplete' });
  }

  private lastError(): string {
    const { code, text } = this.api.lastError();
    return Number(code) > 0 ? `Error ${code}: ${text}`.slice(0, LONGEST_ERROR) : 'It gave no reason.';
  }

  private send(values: Values, { score, status }: Pick<Standing, 'score' | 'status'>, extras: Values = {}): void {
    const { api, model, receipt } = this;
    const higher = score !== undefined && score > (receipt.score ?? -1);
    const further = receipt.status === undefined || STATUSES.indexOf(status) > STATUSES.indexOf(receipt.status);
    let refusal: string | undefined;
    const taken = (accepted: boolean): boolean => {
      if (!accepted) refusal ??= this.lastError();
      return accepted;
    };
    const setAll = (some: Values): boolean =>
      Object.entries(some)
        .map(([element, value]) => taken(api.set(element, value)))
        .every(Boolean);
    // They give the score's scale, so they must not come without it.
    if (higher) for (const [element, value] of Object.entries(extras)) api.set(element, value);
    const scoreSet = higher && setAll(model.score(score));
    const statusSet = further && setAll(model.status(status));
    setAll({ ...values, [`${model.core}exit`]: 'suspend' });
    const committed = taken(api.commit());
    this.receipt = {
      score: committed && scoreSet ? score : receipt.score,
      status: committed && statusSet ? status : receipt.status,
      refusal,
    };
  }

  /** Sets and commits. `ms` is the time played in this launch. */
  report(standing: Standing, suspendData: string, ms: number): void {
    if (this.finished || this.mode !== 'credit') return;
    const { core, time, extras } = this.model;
    // A tab that was left open must not write its old news over another PC's.
    const news: Values = suspendData === this.suspendData ? {} : { 'cmi.suspend_data': suspendData };
    this.send({ ...news, [`${core}session_time`]: time(ms) }, standing, extras(standing));
    if (this.receipt.refusal === undefined) this.suspendData = suspendData;
  }

  /** `asked` says that the learner pressed Exit, so the LMS may close the page. */
  finish(asked: boolean): void {
    if (this.finished) return;
    this.finished = true;
    if (asked && this.mode === 'credit') {
      for (const [element, value] of Object.entries(this.model.leaving)) this.api.set(element, value);
    }
    this.api.finish();
  }
}
