import type { JSX } from 'preact';
import type { Verbosity } from '../ports';

const CHOICES: [Verbosity, string][] = [
  ['all', 'All events'],
  ['urgent', 'Only trouble'],
  ['none', 'No events'],
];

export interface VerbosityFieldProps {
  verbosity: Verbosity;
  onChange: (verbosity: Verbosity) => void;
}

export function VerbosityField({ verbosity, onChange }: VerbosityFieldProps): JSX.Element {
  return (
    <label>
      Tell a screen reader{' '}
      <select value={verbosity} onChange={({ currentTarget }) => onChange(CHOICES[currentTarget.selectedIndex][0])}>
        {CHOICES.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
