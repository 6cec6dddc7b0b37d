/** What every panel of the play screen shares. */
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { GamePorts } from '../../../kit/ports';
import type { Advice, Remedy } from '../analysis/advice';
import type { Standing } from '../analysis/stalls';
import type { Trouble } from '../analysis/troubles';
import type { Decision } from '../model/commands';
import type { Plan } from '../model/format/plan-schema';
import type { Plant } from '../model/plant';
import type { Factory, FactoryState } from '../model/state';
import type { Subject } from '../scene/floor-view';
import type { LevelEntry } from './catalogue';
import type { Phase, Session } from './session/session';

export interface Desk {
  entry: LevelEntry;
  ports: GamePorts;
  session: Session;
  phase: Phase;
  factory: Factory;
  plant: Plant;
  state: FactoryState;
  plan: Plan;
  /** By activity. */
  standings: Standing[];
  /** None during setup, where the checklist warns instead. */
  troubles: Trouble[];
  /** What in the plan cannot work, or may jam. */
  warnings: Advice[];
  /** Only a draft takes several at once, and it takes all or none. */
  decide: (...decisions: Decision[]) => void;
  inspect: (subject: Subject | undefined) => void;
  /** Opens the plan at a remedy's control. */
  mend: (remedy: Remedy) => void;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error('A panel was drawn outside the play screen.');
  return desk;
}
