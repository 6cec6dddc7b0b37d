import type { JSX } from 'preact';
import { VerbosityField } from '../../kit/widgets/verbosity-field';
import { preferencesOf, type Settings } from '../settings';

export interface AccessOptionsProps {
  settings: Settings;
  onChange: (change: Partial<Settings>) => void;
}

export function AccessOptions({ settings, onChange }: AccessOptionsProps): JSX.Element {
  return (
    <section class="options-access">
      <h2>Screen readers and dictation</h2>
      <VerbosityField verbosity={preferencesOf(settings).verbosity} onChange={(verbosity) => onChange({ verbosity })} />
      <label>
        <input
          type="checkbox"
          checked={settings.characterKeys ?? true}
          onChange={({ currentTarget }) => onChange({ characterKeys: currentTarget.checked })}
        />
        Use shortcuts on letters, signs and Space
      </label>
    </section>
  );
}
