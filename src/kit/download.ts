import { isFramed } from './frame/framed';

/** Long enough for the browser to have taken the file. */
const LINK_LIFE_MS = 10_000;

type Content = string | Uint8Array<ArrayBuffer>;

/** For a screen that shows the file's text already. Any other should call `download`. */
export function tryDownload(name: string, content: Content, type: string): void {
  const link = document.createElement('a');
  // Without a byte-order mark, Excel reads a CSV in the PC's old code page.
  const mark = type === 'text/csv' && typeof content === 'string' ? '\uFEFF' : '';
  link.href = URL.createObjectURL(new Blob([mark, content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}

/** Bytes are saved as they are. A frame may block the download and tell nobody, so there another way is offered too. */
export function download(name: string, content: Content, type: string): void {
  tryDownload(name, content, type);
  if (isFramed()) void import('./frame/way-out').then(({ offerFile }) => offerFile(name, content));
}
