import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Tabs } from '../../../kit/widgets/tabs';

/** Every panel stays drawn, so that its results and its task outlast a look at the other. */
export function ExperimentTabs({ panels }: { panels: Record<string, JSX.Element> }): JSX.Element {
  const names = Object.keys(panels);
  const [current, setCurrent] = useState(names[0]);
  return (
    <Tabs label="Kind of experiment" names={names} current={current} onPick={setCurrent} contentKey="">
      {names.map((name) => (
        <div key={name} hidden={name !== current}>
          {panels[name]}
        </div>
      ))}
    </Tabs>
  );
}
