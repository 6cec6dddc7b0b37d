/** The reorder point for a service level, when demand, the lead time or both vary. */
import { figure } from '../../../../kit/format';
import { demandInLeadTime, safetyFactor } from '../../analysis/textbook/reorder-point';
import { readerOf } from './entries';
import { safetyLevel, safetyScale, type SafetyBook } from './safety-stock-level';
import { Refusal, type Field, type Form, type Template, type Worked } from './template';

const PERIODS = ['day', 'week', 'month'];
const periodIn = (choice: string): string => PERIODS.find((period) => choice.includes(period))!;

const FIELDS: Field[] = [
  { key: 'item', label: 'What is bought', words: true, hint: 'One of them, such as “battery”.' },
  {
    key: 'demand',
    label: 'Mean demand, d',
    choices: [{ key: 'demandPer', label: 'Period of the demand', options: PERIODS.map((period) => `a ${period}`) }],
  },
  { key: 'demandSd', label: 'Standard deviation of demand', hint: 'For the same period. 0 if demand is steady.' },
  {
    key: 'lead',
    label: 'Mean lead time, L',
    choices: [{ key: 'leadIn', label: 'Unit of the lead time', options: PERIODS.map((period) => `${period}s`) }],
  },
  { key: 'leadSd', label: 'Standard deviation of lead time', hint: 'In the same unit. 0 if it never varies.' },
  {
    key: 'days',
    label: 'Working days a week',
    when: ({ demandPer, leadIn }) => [demandPer, leadIn].filter((choice) => periodIn(choice) === 'day').length === 1,
  },
  { key: 'service', label: 'Service level', sign: '%', hint: 'The share of lead times with no stockout.' },
];

function bookIn({ values }: Form): SafetyBook {
  const read = readerOf(FIELDS, values);
  const [period, leadPeriod] = [periodIn(values.demandPer), periodIn(values.leadIn)];
  const weeks = (unit: string): number =>
    unit === 'day' ? 1 / read.number('days', { least: 1, most: 7 }) : unit === 'week' ? 1 : 52 / 12;
  const item = read.part('item');
  const demand = { mean: read.number('demand'), sd: read.number('demandSd', { least: 0, blank: 0 }) };
  const given = { mean: read.number('lead'), sd: read.number('leadSd', { least: 0, blank: 0 }) };
  const periods = period === leadPeriod ? 1 : weeks(leadPeriod) / weeks(period);
  const lead = { mean: given.mean * periods, sd: given.sd * periods };
  const serviceLevel = read.number('service', { least: 80, most: 99.5 }) / 100;
  const during = demandInLeadTime(demand, lead);
  const z = safetyFactor(serviceLevel);
  const point = Math.ceil(during.mean + z * during.sd - 1e-9);
  const asGiven = `${figure(given.mean)} ${leadPeriod}${given.mean === 1 ? '' : 's'}`;
  const spread =
    given.sd > 0 ? `${asGiven} on average, with a standard deviation of ${figure(given.sd)}` : `always ${asGiven}`;
  const converted = periods === 1 ? '' : ` (a ${leadPeriod} is ${figure(periods)} ${period}s)`;
  return { item, period, demand, lead, serviceLevel, during, z, point, leadSaid: spread + converted };
}

function whyNoLevel({ during: { mean, sd } }: SafetyBook): string | undefined {
  if (sd === 0)
    return 'Neither demand nor the lead time varies, so no safety stock is needed. Give one of them a standard deviation.';
  if (mean < 10 || sd < 2) {
    return `Demand in a lead time is ${figure(mean)}, give or take ${figure(sd)}. Whole units are too coarse for that: a level needs at least 10, give or take 2. Count in smaller units.`;
  }
  if (mean > 100_000)
    return `Demand in a lead time is ${figure(mean)}, and a level allows 100,000. Count in boxes of 100 or 1,000.`;
  if (sd > 0.6 * mean)
    return 'Demand in a lead time varies by more than 60% of its mean, so the book’s normal curve would give negative demand. Use smaller standard deviations.';
  return sd < 0.02 * mean
    ? 'Demand in a lead time varies by under 2% of its mean, which is too little to show in a few minutes of play.'
    : undefined;
}

function work(form: Form): Worked {
  const book = bookIn(form);
  const { item, demand, lead, during, z, point, serviceLevel, period } = book;
  const why = whyNoLevel(book);
  if (why !== undefined) throw new Refusal(why);
  const [d, sd, L, sL] = [demand.mean, demand.sd, lead.mean, lead.sd].map(figure);
  return {
    answer: `Reorder at ${figure(point)} ${item.plural}.`,
    working: [
      `Demand in a lead time is d × L = ${d} × ${L} = ${figure(during.mean)}, with L in ${period}s.`,
      `σ = √(L × σd² + d² × σL²) = √(${L} × ${sd}² + ${d}² × ${sL}²) = ${figure(during.sd)}.`,
      `For ${figure(100 * serviceLevel)}%, z = ${z}, so the safety stock is z × σ = ${figure(z * during.sd)}.`,
      `The reorder point is ${figure(during.mean)} + ${figure(z * during.sd)}, rounded up.`,
    ],
    scale: safetyScale(book),
    make: () => safetyLevel(book),
  };
}

export const SAFETY_STOCK: Template = {
  id: 'safety-stock',
  title: 'Safety stock',
  blurb: 'When to reorder for a service level, when demand, the lead time or both vary.',
  fields: FIELDS,
  example: {
    values: {
      item: 'battery',
      demand: '150',
      demandPer: 'a day',
      demandSd: '16',
      lead: '5',
      leadIn: 'days',
      leadSd: '1',
      days: '7',
      service: '95',
    },
    rows: [],
  },
  work,
};
