import type { JSX } from 'preact';
import type { GameProps } from '../../../kit/ports';
import { LevelScreen } from './level-screen';
import { LevelList } from './list/level-list';
import './factory.css';

export function FactoryGame({ path, ports }: GameProps): JSX.Element {
  const key = path.join('/');
  return key === '' ? <LevelList ports={ports} /> : <LevelScreen key={key} levelKey={key} ports={ports} />;
}
