/** Takes the factory's place, and puts every port behind a control. */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameProps } from '../../../src/kit/ports';
import { Dialog } from '../../../src/kit/widgets/dialog';

export function FactoryGame({ path, ports }: GameProps) {
  const { keys, navigation, progress, sound } = ports;
  const firstPorts = useRef(ports);
  const [log, setLog] = useState<string[]>([]);
  const [answer, setAnswer] = useState<(leave: boolean) => void>();
  const note = (entry: string) => setLog((entries) => [...entries, entry]);
  const ask = () => new Promise<boolean>((resolve) => setAnswer(() => resolve)).finally(() => setAnswer(undefined));
  const save = (data: unknown) =>
    progress.putSave({ level: 'one', savedAt: 0, data }).then(
      () => note('saved'),
      (error: Error) => note(error.message),
    );
  const load = () => progress.saves().then((saves) => note(JSON.stringify(saves.map(({ data }) => data))));
  // Random, so that the browser cannot compress it.
  const megabyte = () => Array.from({ length: 16 }, () => crypto.getRandomValues(new Uint8Array(65_536)));

  useLayoutEffect(() => {
    const subscription = keys.actions$.subscribe(note);
    return () => subscription.unsubscribe();
  }, [keys]);
  useLayoutEffect(() => (path[0] === 'run' ? navigation.guard(ask) : undefined), [path[0]]);
  if (path[0] === 'crash') throw new Error('The probe was told to crash');
  if (firstPorts.current !== ports) throw new Error('The ports changed');

  return (
    <main style="position: fixed; inset: 0">
      <h1>Probe /{path.join('/')}</h1>
      <button onClick={() => note('pressed')}>Press</button>
      <button onClick={() => navigation.go('/factory/run')}>Run</button>
      <button onClick={() => navigation.go('/')}>Quit</button>
      <button onClick={() => void navigation.overlay('options').then(() => note('closed'))}>Options</button>
      <button onClick={() => void navigation.overlay('manual')}>Manual</button>
      <button onClick={() => sound.play('win')}>Fanfare</button>
      <button onClick={() => void save('small')}>Save</button>
      <button onClick={() => void save(megabyte())}>Fill the disk</button>
      <button onClick={() => void load()}>Load</button>
      <input aria-label="Text" />
      <select aria-label="Choice">
        <option>One</option>
        <option>Two</option>
      </select>
      <button role="tab">Tab</button>
      <p role="log">{log.join(' ')}</p>
      {answer && (
        <Dialog
          title="Leave?"
          onClose={() => answer(false)}
          actions={<button onClick={() => answer(true)}>Leave</button>}
        />
      )}
    </main>
  );
}
