import type { JSX } from 'preact';
import type { GamePorts } from '../../../../kit/ports';

export function DataSheetScreen({ levelKey }: { levelKey: string; ports: GamePorts }): JSX.Element {
  return <main>{levelKey}</main>;
}
