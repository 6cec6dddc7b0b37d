import type { FindingKind } from '../analysis/debrief/finding';

/** Each kind of finding as it is true of any run, with none of that run's names or figures. */
export const FINDING_WORDS: Record<FindingKind, string> = {
  'bottleneck-machine': 'A machine was the bottleneck',
  'bottleneck-equipment': 'Handling equipment was the bottleneck',
  'bottleneck-workers': 'There were too few workers',
  'bottleneck-supply': 'The line ran out of bought parts',
  'orders-lost': 'Orders were lost',
  'orders-late': 'Orders were late',
  'out-of-cash': 'The cash ran out',
  'waste-idle-wages': 'Workers were paid to stand idle',
  'waste-idle-assets': 'Machines or equipment stood idle',
  'waste-empty-rent': 'Rent was paid on empty storage',
  'waste-holding': 'Too much stock was held',
  'waste-order-costs': 'Small lots paid for too many deliveries',
  'waste-missed-discount': 'A discount worth taking was missed',
  'waste-setups': 'Small batches needed too many setups',
  'waste-breakdowns': 'Breakdowns held up the work',
  'waste-servicing': 'Machines were serviced too often',
  'waste-scrap': 'A cheap supplier’s faulty parts cost more than they saved',
  'waste-lateness': 'A backlog made the run longer',
};
