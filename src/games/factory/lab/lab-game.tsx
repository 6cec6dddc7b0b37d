import type { JSX } from 'preact';
import type { GameProps } from '../../../kit/ports';
import '../ui/factory.css';
import { LabScreen } from './lab-screen';
import { LevelPicker } from './level-picker';
import './lab.css';
import './results.css';

export function LabGame({ path, ports }: GameProps): JSX.Element {
  return path.length === 0 ? (
    <LevelPicker ports={ports} />
  ) : (
    <LabScreen key={path.join('/')} path={path} ports={ports} />
  );
}
