import type { JSX } from 'preact';
import type { GamePorts } from '../../../../kit/ports';

export function DebriefScreen({ levelKey }: { levelKey: string; attemptId: string; ports: GamePorts }): JSX.Element {
  return <main>{levelKey}</main>;
}
