/** Files and folders dropped anywhere on the page. */
import { useEffect, useRef, useState } from 'preact/hooks';
import { INTAKE_LIMITS } from '../hand-in/intake';

/** Real milliseconds. While something is dragged over the page, the browser says so more often than this. */
const DRAG_OVER_MS = 400;

export interface Dropped {
  /** With its folders, if it was in one. */
  name: string;
  /** `undefined` if the browser could not open it. */
  file: File | undefined;
}

/** Stops just past the limit, which is enough to be refused. */
async function gather(entry: FileSystemEntry, found: Dropped[]): Promise<void> {
  const name = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      return void found.push({ name, file });
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    while (found.length <= INTAKE_LIMITS.files) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
      if (batch.length === 0) return;
      for (const inner of batch) await gather(inner, found);
    }
  } catch {
    found.push({ name, file: undefined });
  }
}

async function filesOf({ items }: DataTransfer): Promise<Dropped[]> {
  // The items are gone once the event has been handled.
  const taken = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found: Dropped[] = [];
  for (const { entry, file } of taken) {
    if (entry?.isDirectory) await gather(entry, found);
    else if (file) found.push({ name: file.name, file });
  }
  return found;
}

/** True while files are held over the page. A drop zone within the page can keep its events to itself. */
export function useDrop(onDrop: (files: Dropped[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const latest = useRef(onDrop);
  latest.current = onDrop;
  useEffect(() => {
    let timer: number | undefined;
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(event.type === 'dragover');
      clearTimeout(timer);
      timer = window.setTimeout(() => setHovering(false), DRAG_OVER_MS);
      if (event.type === 'drop') void filesOf(event.dataTransfer).then((files) => latest.current(files));
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) document.addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);
  return hovering;
}
