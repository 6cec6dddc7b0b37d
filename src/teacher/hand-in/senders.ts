/** Who submitted a file, by the name that the LMS gave it. Unlike the name inside, a student does not type this. */
import type { Arrival } from './hand-in';
import { nameKey } from './student';

export interface Sender {
  name: string;
  file: string;
}

/** Each fits one part of a path. Canvas's is last, as the likeliest to fit by chance. */
const LAYOUTS = [
  /^(.+)_\d+_assignsubmission_/, // Moodle
  /_([^_]+)_attempt_[\d-]{19}/, // Blackboard
  /^\d+-\d+ - (.+?) - /, // Brightspace
  /^([^_\s]+)_(?:LATE_)?\d+_(?:\d+_|text\.html$)/, // Canvas
];

function nameByLms(file: string): string | undefined {
  // Innermost first, since the teacher's own folders may be called anything.
  const parts = file.split(/[/\\]/).reverse();
  return LAYOUTS.flatMap((layout) => parts.flatMap((part) => layout.exec(part)?.[1] ?? [])).at(0);
}

/** Only senders of one `lot` are compared. In a zip of unknown layout, that is copies of the very same hand-in. */
function senderOf({ file, handedInAt }: Arrival): { lot: string; name: string } | undefined {
  const name = nameByLms(file);
  if (name !== undefined) return { lot: '', name };
  const inZip = /^(.*?\.zip)\/(.+)$/i.exec(file);
  if (!inZip) return undefined;
  const parts = inZip[2].split(/[/\\]/);
  const folder = parts.slice(0, -1).join('/');
  return { lot: `${handedInAt} ${inZip[1]}`, name: folder || parts[0].replace(/( ?\(\d+\))?\.\w+$/, '') };
}

/** The different students who submitted one person's work, each with a file. Empty unless there are several. */
export function rivalSenders(arrivals: Arrival[]): Sender[] {
  if (arrivals.length < 2) return [];
  const lots = new Map<string, Map<string, Sender>>();
  for (const arrival of arrivals) {
    const sender = senderOf(arrival);
    if (!sender) continue;
    const { lot, name } = sender;
    lots.set(lot, (lots.get(lot) ?? new Map<string, Sender>()).set(nameKey(name), { name, file: arrival.file }));
  }
  const rivals = [...lots.values()].flatMap((senders) => (senders.size > 1 ? [...senders] : []));
  return [...new Map(rivals).values()];
}
