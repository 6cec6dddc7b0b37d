import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SETTINGS_FILE, schoolSettingsText, type SchoolSettings } from '../src/cloud/school-settings';
import { SITE } from './paths.js';

/** Makes `folder` a copy of the built site that is pointed at a project, as a school does by hand. */
export function copySiteFor(settings: SchoolSettings, folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  cpSync(SITE, folder, { recursive: true });
  writeFileSync(join(folder, SETTINGS_FILE), schoolSettingsText(settings));
}
