import type { JSX } from 'preact';
import type { SchoolProps } from '../ports';

export function TeacherScreen({ ports }: SchoolProps): JSX.Element {
  return (
    <main>
      <h1>For teachers</h1>
      <button type="button" onClick={() => ports.navigation.go('/')}>
        Main menu
      </button>
    </main>
  );
}
