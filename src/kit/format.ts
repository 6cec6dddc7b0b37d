/** Numbers as the player reads them. The locale is fixed, so that messages and tests are the same on every PC. */
const WHOLE = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });
const CENTS = new Intl.NumberFormat('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const SHORT = new Intl.NumberFormat('en-US', { maximumFractionDigits: 2 });
const RATE = new Intl.NumberFormat('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 4 });

function dollarsIn(format: Intl.NumberFormat, dollars: number): string {
  const digits = format.format(Math.abs(dollars));
  return `${dollars < 0 && /[1-9]/.test(digits) ? '−' : ''}$${digits}`;
}

/** "$1,234.50". */
export function exactMoney(dollars: number): string {
  return dollarsIn(CENTS, dollars);
}

/** "$1,235". */
export function roundMoney(dollars: number): string {
  return dollarsIn(WHOLE, dollars);
}

/** Cents only where there are some, and a price below a cent in full: "$400", "$0.50", "$0.004". */
export function money(dollars: number): string {
  if (Math.abs(dollars) < 0.1 && Math.abs(dollars) >= 0.0001) return dollarsIn(RATE, dollars);
  return Math.round(dollars * 100) % 100 === 0 ? roundMoney(dollars) : exactMoney(dollars);
}

/** "1,200" or "2.75". */
export function figure(value: number): string {
  return SHORT.format(value);
}

export function percent(share: number): string {
  return `${WHOLE.format(share * 100)}%`;
}

/** "1 slot", "3 slots". */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a", "a and b", "a, b and c". */
export function listed(items: string[], joiner: string = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** "4:05". */
export function minutesAndSeconds(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
