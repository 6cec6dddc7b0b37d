import type { JSX } from 'preact';
import { HOMEWORK_KEY } from '../../../../kit/ports';
import { offersOthers } from '../catalogue';
import { notesRoute } from '../routes';
import { DataSheet } from './data-sheet';
import { SheetPage, type SheetScreenProps } from './sheet-page';

export function DataSheetScreen(props: SheetScreenProps): JSX.Element {
  const { levelKey } = props;
  const other =
    levelKey.startsWith(HOMEWORK_KEY) || !offersOthers()
      ? undefined
      : { name: 'Teacher’s notes', route: notesRoute(levelKey) };
  return <SheetPage {...props} name="Data sheet" Contents={DataSheet} other={other} />;
}
