/** A term is a tab stop only where it first appears in its panel or page, and never inside another control. */
const PLACES = '[role=dialog], [role=tabpanel], main, body';
const NO_STOP_INSIDE =
  'a, button, summary, [role=button], [role=tab], [role=img], [aria-hidden=true], [hidden], .print-only';

let due = false;

function assignStops(): void {
  due = false;
  const met = new Map<Element | null, Set<string | undefined>>();
  for (const element of document.querySelectorAll<HTMLElement>('[data-term]')) {
    if (element.closest(NO_STOP_INSIDE)) continue;
    const place = element.closest(PLACES);
    const terms = met.get(place) ?? new Set();
    element.tabIndex = terms.has(element.dataset.term) ? -1 : 0;
    met.set(place, terms.add(element.dataset.term));
  }
}

/** Call when a term comes or goes. However many do so at once, the page is searched once. */
export function reviseTabStops(): void {
  if (!due) queueMicrotask(assignStops);
  due = true;
}
