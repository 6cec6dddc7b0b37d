/** The factory as the teacher's and the student's pages may show it: its levels, its look, and any attempt's debrief. */
import { onDemand } from '../../kit/widgets/on-demand';
import './ui/factory.css';

export { builtInLevels as campaign, type LevelEntry } from './ui/catalogue';
export { FILE_TYPES, FaultsDialog, textOfFile, type FileFaults } from '../../kit/reading/faults-dialog';
export { FINDING_WORDS } from './viewer/finding-words';
export { ownLevel, ownLevels, type OwnLevel } from './viewer/own-levels';

export const AttemptViewer = onDemand(async () => (await import('./viewer/attempt-viewer')).AttemptViewer);
