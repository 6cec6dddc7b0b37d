/** A term is a button, and a tab stop, only where it first appears in its panel or page, and never inside another control. */
const PLACES = '[role=dialog], [role=tabpanel], main, body';
const NO_STOP_INSIDE =
  'a, button, summary, [role=button], [role=tab], [role=img], [aria-hidden=true], [hidden], .print-only';
const AS_BUTTON = { role: 'button', 'aria-description': 'Explains the term' };

let due = false;

function assignStops(): void {
  due = false;
  const met = new Map<Element | null, Set<string | undefined>>();
  for (const element of document.querySelectorAll<HTMLElement>('[data-term]')) {
    if (element.parentElement?.closest(NO_STOP_INSIDE)) continue;
    const place = element.closest(PLACES);
    const terms = met.get(place) ?? new Set();
    const first = !terms.has(element.dataset.term);
    element.tabIndex = first ? 0 : -1;
    for (const [name, value] of Object.entries(AS_BUTTON)) {
      if (first) element.setAttribute(name, value);
      else element.removeAttribute(name);
    }
    met.set(place, terms.add(element.dataset.term));
  }
}

/** Call when a term comes or goes. However many do so at once, the page is searched once. */
export function reviseTabStops(): void {
  if (!due) queueMicrotask(assignStops);
  due = true;
}
