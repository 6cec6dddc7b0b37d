import { HOUR } from './time';

export const EXPENSES = [
  'overhead',
  'wages',
  'hiring',
  'firing',
  'machineUse',
  'machinePurchase',
  'machineMaintenance',
  'equipmentUse',
  'equipmentPurchase',
  'equipmentMaintenance',
  'storage',
  'parts',
  'holding',
  'penalties',
] as const;
export const INCOMES = ['machineSales', 'equipmentSales', 'partSales'] as const;

export type Expense = (typeof EXPENSES)[number];
export type Income = (typeof INCOMES)[number];

/** Dollars: less than this is floating-point error. */
export const MONEY_ERROR = 1e-8;

/** One line of the ledger: `dollars` up to `since`, and `perHour` from then on. */
export interface Account {
  dollars: number;
  perHour: number;
  since: number;
}

/** A line changes only when something happens to it, never as time passes, so speed cannot move a cent. */
export interface Ledger {
  /** Its `perHour` is negative: the running costs. */
  cash: Account;
  expenses: Record<Expense, Account>;
  income: Record<Income, number>;
}

/** Ledger functions read the time from here. */
interface Books {
  ledger: Ledger;
  now: number;
}

export function tabulate<Key extends string, T>(keys: readonly Key[], value: (key: Key) => T): Record<Key, T> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- fromEntries forgets the keys that it was given
  return Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<Key, T>;
}

export function openLedger(startingCash: number): Ledger {
  return {
    cash: { dollars: startingCash, perHour: 0, since: 0 },
    expenses: tabulate(EXPENSES, () => ({ dollars: 0, perHour: 0, since: 0 })),
    income: tabulate(INCOMES, () => 0),
  };
}

export function balance(account: Account, now: number): number {
  const { dollars, perHour, since } = account;
  return now === since || perHour === 0 ? dollars : dollars + (perHour * (now - since)) / HOUR;
}

export function cash({ ledger, now }: Books): number {
  return balance(ledger.cash, now);
}

export function canAfford(books: Books, dollars: number): boolean {
  return dollars <= cash(books) + MONEY_ERROR;
}

export function pay({ ledger }: Books, expense: Expense, dollars: number): void {
  ledger.expenses[expense].dollars += dollars;
  ledger.cash.dollars -= dollars;
}

export function earn({ ledger }: Books, income: Income, dollars: number): void {
  ledger.income[income] += dollars;
  ledger.cash.dollars += dollars;
}

function shiftRate(account: Account, perHour: number, now: number): void {
  account.dollars = balance(account, now);
  account.since = now;
  account.perHour += perHour;
  // Rates that cancel must leave nothing behind, or a factory with no cash and no costs would go bankrupt.
  if (Math.abs(account.perHour) < MONEY_ERROR) account.perHour = 0;
}

function shiftRates({ ledger, now }: Books, expense: Account, perHour: number): void {
  shiftRate(expense, perHour, now);
  shiftRate(ledger.cash, -perHour, now);
}

/** Raises a running cost by so many dollars an hour from now on; a negative figure lowers it. */
export function accrue(books: Books, expense: Account, perHour: number): void {
  if (perHour !== 0) shiftRates(books, expense, perHour);
}

/** The last millisecond that the cash covers at the present running costs. */
export function cashLastsUntil({ cash: account }: Ledger): number {
  if (account.perHour >= 0) return Infinity;
  return account.since + Math.floor(((account.dollars + MONEY_ERROR) * HOUR) / -account.perHour);
}

/** A half cent rounds up, even when floating point has left it a hair short. */
export function toCents(dollars: number): number {
  return Math.floor(dollars * 100 + 0.5 + 1e-6);
}
