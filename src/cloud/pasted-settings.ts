/** A project's settings as people really have them: the console's whole snippet, a part of it, JSON, or our own file. */
import { checkSchoolSettings, type SchoolSettings } from './school-settings';

const LONGEST = 20_000;
const WHERE = 'In the Firebase console, open Project settings, then Your apps, and copy the firebaseConfig block.';

/** Word processors and email curl the quotes, and spreadsheets double them. */
function valueOf(text: string, field: string): string | undefined {
  const quote = '["\'`‘’“”„]';
  const pattern = new RegExp(`\\b${field}${quote}*\\s*[:=]\\s*${quote}+\\s*([^"'\`‘’“”„\\s]*)`, 'gi');
  const values = new Set([...text.matchAll(pattern)].map(([, value]) => value));
  if (values.size > 1) throw new Error(`This has more than one ${field}. Keep only one project’s settings.`);
  return [...values].at(0);
}

/** The text is searched, and never run. */
export function readPastedSettings(pasted: string): SchoolSettings {
  if (pasted.trim() === '') throw new Error(`This is empty. ${WHERE}`);
  if (pasted.length > LONGEST) throw new Error(`This is too long to be a project’s settings. ${WHERE}`);
  if (pasted.includes('private_key')) {
    throw new Error(`This is a service account’s secret key, which must never go on a site. ${WHERE}`);
  }
  const text = pasted.replaceAll(/^\s*\/\/.*/gm, '');
  const [apiKey, projectId] = [valueOf(text, 'apiKey'), valueOf(text, 'projectId')];
  const emulators = /\bemulators\b/.test(text) && {
    auth: valueOf(text, 'auth'),
    firestore: valueOf(text, 'firestore'),
  };
  try {
    return checkSchoolSettings({ apiKey, projectId, emulators });
  } catch (error) {
    throw new Error(`${(error as Error).message} ${WHERE}`, { cause: error });
  }
}
