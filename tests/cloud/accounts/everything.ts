import type { SchoolSettings } from '../../../src/cloud/school-settings';
import { asOwner, emulators } from '../emulators';

/** Every document of the project by its path, as JSON text. */
export async function everyDocument({ projectId }: SchoolSettings) {
  const url = `http://${emulators().firestore}/v1/projects/${projectId}/databases/(default)/documents:runQuery`;
  const query = { structuredQuery: { from: [{ allDescendants: true }] } };
  const found = await asOwner<{ document?: { name: string } }[]>(url, 'POST', query);
  const documents = found.flatMap(({ document }) => document ?? []);
  return new Map(documents.map((document) => [document.name.split('/documents/')[1], JSON.stringify(document)]));
}
