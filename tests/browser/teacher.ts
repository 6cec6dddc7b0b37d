/** A teacher's steps, by the controls that they see. No test runner is needed, so the bench can use them. */
import type { Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import type { Assignment } from '../../src/teacher/assignment/assignment';
import { packAssignment } from '../../src/teacher/assignment/assignment-file';
import type { HandIn } from '../../src/teacher/hand-in/hand-in';
import { handInFileName, handInText } from '../../src/teacher/hand-in/hand-in-file';

export type Files = Record<string, string | Uint8Array>;

/** As Moodle downloads them, with a folder for each student. */
export function zipOf(handIns: HandIn[], others: Record<string, string> = {}) {
  const files = handIns.map((handIn, number): [string, string] => [
    `${handIn.student.name}_${number}_assignsubmission_file_/${handInFileName(handIn)}`,
    handInText(handIn),
  ]);
  return zipSync(
    Object.fromEntries([...files, ...Object.entries(others)].map(([name, text]) => [name, strToU8(text)])),
  );
}

export function teacherAt(page: Page) {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const link = (name: string | RegExp) => page.getByRole('link', { name, exact: true });
  const field = (name: string) => page.getByLabel(name, { exact: true });
  const rows = page.getByRole('table', { name: 'Students' }).locator('tbody tr');

  /** Files held over the page, ready to be let go. */
  function hold(files: Files) {
    const encoded = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString('base64')]);
    return page.evaluateHandle((all) => {
      const transfer = new DataTransfer();
      for (const [name, text] of all) {
        transfer.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], name));
      }
      return transfer;
    }, encoded);
  }

  return {
    button,
    link,
    field,
    rows,
    hold,
    names: rows.getByRole('rowheader'),
    row: (name: string) => rows.filter({ hasText: name }),
    /** As on another PC. `site` is the address of its page. Ends on the assignment's dashboard. */
    async open(assignment: Assignment, site = '/') {
      await page.goto(`${site}#/teacher`);
      await button('Paste its link').click();
      await field('Its link').fill(`https://school.example/#/homework/add/${packAssignment(assignment)}`);
      await button('Open').click();
      await button('Choose hand-ins').waitFor();
    },
    async drop(files: Files) {
      await page.getByRole('banner').dispatchEvent('drop', { dataTransfer: await hold(files) });
    },
    /** Presses a button that asks for files. */
    async choose(name: string, files: Files) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(name).click()]);
      await chooser.setFiles(
        Object.entries(files).map(([file, content]) => ({
          name: file,
          mimeType: 'text/plain',
          buffer: Buffer.from(content),
        })),
      );
    },
  };
}
