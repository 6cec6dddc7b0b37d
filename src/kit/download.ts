/** Long enough for the browser to have taken the file. */
const LINK_LIFE_MS = 10_000;

export function download(name: string, text: string, type: string): void {
  const link = document.createElement('a');
  // Without a byte-order mark, Excel reads a CSV in the PC's old code page.
  link.href = URL.createObjectURL(new Blob([type === 'text/csv' ? '\uFEFF' : '', text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}
