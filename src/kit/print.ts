/** Prints one element on white, without the app around it. In it, `.no-print` is left out and `.print-only` appears. */
import { isFramed } from './frame/framed';
import './print.css';

/** Marks in place and makes no copy, so that canvases and typed answers print as they stand. */
function mark(sheet: HTMLElement, title: string): () => void {
  const marked = [sheet];
  for (let parent = sheet.parentElement; parent; parent = parent.parentElement) marked.push(parent);
  for (const element of marked) element.dataset.print = element === sheet ? 'sheet' : 'around';
  const usualTitle = document.title;
  document.title = title;
  return () => {
    for (const element of marked) delete element.dataset.print;
    document.title = usualTitle;
  };
}

/** The newest is what prints: a dialog's sheet, and not that of the page below it. */
const offers: { sheet: HTMLElement; title: string }[] = [];
let unmark: (() => void) | undefined;
let printings = 0;

function afterPrint(): void {
  unmark?.();
  unmark = undefined;
}

function beforePrint(): void {
  const offer = offers.at(-1);
  printings++;
  afterPrint();
  unmark = offer && mark(offer.sheet, offer.title);
}

/** Until the returned function is called, the browser's own Print gives this sheet too. `title` names the PDF. */
export function offerToPrint(sheet: HTMLElement, title: string): () => void {
  const offer = { sheet, title };
  offers.push(offer);
  addEventListener('beforeprint', beforePrint);
  addEventListener('afterprint', afterPrint);
  return () => void offers.splice(offers.indexOf(offer), 1);
}

/** Opens the print dialog on the sheet. False if the browser refuses; where a frame does, the sheet's text is offered. */
export function printSheet(sheet: HTMLElement, title: string): boolean {
  const before = printings;
  const withdraw = offerToPrint(sheet, title);
  print();
  withdraw();
  const printed = printings > before;
  if (!printed && isFramed()) void import('./frame/way-out').then(({ offerSheet }) => offerSheet(sheet, title));
  return printed;
}
