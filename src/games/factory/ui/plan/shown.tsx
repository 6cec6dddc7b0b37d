/** Which of the plan's controls are on show. */
import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { fixedAbout } from '../../analysis/course/fixed-summary';
import { isOpenKey } from '../../analysis/course/plan-controls';
import type { Activity, AssetType, Station } from '../../model/plant';
import { useDesk } from '../desk';
import { Explained } from '../terms/explained';

export interface Spotlight {
  key: string;
  least?: number;
  most?: number;
}

/** Within it, one control is shown and kept to a range. */
export const SpotlightContext = createContext<Spotlight | undefined>(undefined);

/** Tells whether any of the controls named is shown. */
export function useShown(): (...keys: string[]) => boolean {
  const { plant } = useDesk();
  const spotlight = useContext(SpotlightContext);
  return (...keys) => keys.some((key) => (spotlight ? key === spotlight.key : isOpenKey(plant, key)));
}

/** A remark on a step, which a lone control does without. */
export function Intro({ text }: { text: string }): JSX.Element | null {
  if (useContext(SpotlightContext)) return null;
  return (
    <p class="aside">
      <Explained text={text} />
    </p>
  );
}

/** Stands where a thing's fixed controls would. */
export function AlreadySet({ thing }: { thing: AssetType | Station | Activity }): JSX.Element | null {
  const decided = fixedAbout(useDesk().plant, thing);
  return decided === '' ? null : <Intro text={`Already set: ${decided}.`} />;
}
