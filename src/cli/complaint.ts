/** Something that the user can mend. It is printed as it stands, with no stack trace. */
export class Complaint extends Error {}

/** Students type their own names, so one may hold a terminal's control codes. */
export function printable(lines: string[]): string {
  return lines.map((line) => line.replaceAll(/\p{Cc}/gu, ' ')).join('\n');
}
