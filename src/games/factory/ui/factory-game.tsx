import type { JSX } from 'preact';
import type { GameProps } from '../../../kit/ports';
import { onDemand } from '../../../kit/widgets/on-demand';
import { LevelScreen } from './level-screen';
import { LevelList } from './list/level-list';
import { isSharedPath } from './routes';
import './factory.css';

const DataSheetScreen = onDemand(async () => (await import('./course/data-sheet-screen')).DataSheetScreen);
const NotesScreen = onDemand(async () => (await import('./course/notes-screen')).NotesScreen);
const DebriefScreen = onDemand(async () => (await import('./debrief/debrief-screen')).DebriefScreen);
const SharedScreen = onDemand(async () => (await import('./list/shared-screen')).SharedScreen);

export function FactoryGame({ path, ports }: GameProps): JSX.Element {
  const [levelKey, page, attemptId] = path;
  const route = path.join('/');
  if (route === '') return <LevelList ports={ports} />;
  if (isSharedPath(path)) return <SharedScreen key={route} packed={path.slice(1).join('')} ports={ports} />;
  if (path.length === 2 && page === 'data') return <DataSheetScreen key={route} levelKey={levelKey} ports={ports} />;
  if (path.length === 2 && page === 'notes') return <NotesScreen key={route} levelKey={levelKey} ports={ports} />;
  if (path.length === 3 && page === 'debrief') {
    return <DebriefScreen key={route} levelKey={levelKey} attemptId={attemptId} ports={ports} />;
  }
  return <LevelScreen key={route} levelKey={route} ports={ports} />;
}
