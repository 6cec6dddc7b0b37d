import type { JSX } from 'preact';
import { notesRoute } from '../routes';
import { DataSheet } from './data-sheet';
import { SheetPage, type SheetScreenProps } from './sheet-page';

export function DataSheetScreen(props: SheetScreenProps): JSX.Element {
  const other = { name: 'Teacher’s notes', route: notesRoute(props.levelKey) };
  return <SheetPage {...props} name="Data sheet" Contents={DataSheet} other={other} />;
}
