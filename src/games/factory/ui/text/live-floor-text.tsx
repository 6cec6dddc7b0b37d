import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { VerbosityField } from '../../../../kit/widgets/verbosity-field';
import { useDesk } from '../desk';
import { FloorText } from './floor-text';

export function LiveFloorText({ linked }: { linked: boolean }): JSX.Element {
  const { factory, standings, phase, ports } = useDesk();
  const { preferences } = ports;
  const [, setChanges] = useState(0);
  return (
    <FloorText factory={factory} standings={standings} started={phase !== 'setup'} linked={linked}>
      <VerbosityField
        verbosity={preferences.read().verbosity}
        onChange={(verbosity) => {
          preferences.change({ verbosity });
          setChanges((count) => count + 1);
        }}
      />
    </FloorText>
  );
}
