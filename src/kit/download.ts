/** Long enough for the browser to have taken the file. */
const LINK_LIFE_MS = 10_000;

/** Bytes are saved as they are. */
export function download(name: string, content: string | Uint8Array<ArrayBuffer>, type: string): void {
  const link = document.createElement('a');
  // Without a byte-order mark, Excel reads a CSV in the PC's old code page.
  const mark = type === 'text/csv' && typeof content === 'string' ? '\uFEFF' : '';
  link.href = URL.createObjectURL(new Blob([mark, content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}
