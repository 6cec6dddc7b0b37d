import type { JSX } from 'preact';
import { Tabs } from '../../../kit/widgets/tabs';

export interface ExperimentTabsProps {
  panels: Record<string, JSX.Element>;
  /** Left out, the first. */
  tab: string | undefined;
  onTab: (name: string) => void;
}

/** Every panel stays drawn, so that its results and its task outlast a look at the other. */
export function ExperimentTabs({ panels, tab, onTab }: ExperimentTabsProps): JSX.Element {
  const names = Object.keys(panels);
  const current = tab ?? names[0];
  return (
    <Tabs label="Kind of experiment" names={names} current={current} onPick={onTab} contentKey="">
      {names.map((name) => (
        <div key={name} hidden={name !== current}>
          {panels[name]}
        </div>
      ))}
    </Tabs>
  );
}
