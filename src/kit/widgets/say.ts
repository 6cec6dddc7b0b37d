/** Milliseconds. Words left in the page would be met again later, out of their place. */
const LINGER_MS = 5000;
const erasers = new WeakMap<Element, ReturnType<typeof setTimeout>>();

/** Tells a screen reader something once, when it is next free. A dialog has its own region, since it hides the page's. */
export function say(text: string): void {
  const dialog = document.activeElement?.closest('[aria-modal=true]');
  const region = dialog?.querySelector('[data-voice]') ?? document.querySelector('[data-voice=page]');
  if (!region) return;
  // A new element, so that the same words are said again.
  const line = Object.assign(document.createElement('p'), { textContent: text });
  region.replaceChildren(line);
  clearTimeout(erasers.get(region));
  erasers.set(
    region,
    setTimeout(() => line.remove(), LINGER_MS),
  );
}
