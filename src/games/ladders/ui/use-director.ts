/** Ties a table to the page: renders, sounds and what a screen reader is told. */
import { useLayoutEffect, useMemo, useReducer } from 'preact/hooks';
import { filter } from 'rxjs';
import type { GamePorts } from '../../../kit/ports';
import { say } from '../../../kit/widgets/say';
import { Director } from './director';
import type { Table } from './table';
import { reportWords, turnWords } from './words';

function listen(director: Director, { sound, preferences, keys }: GamePorts): () => void {
  const subscription = director.sounds$.subscribe((effect) => sound.play(effect));
  let mover = director.shot.match.turn;
  subscription.add(
    director.closed$.subscribe(({ match, words }) => {
      const { names, mine } = director.state;
      const { verbosity } = preferences.read();
      const [wasMine, callsMe] = [mine.includes(mover), mine.includes(match.turn) || match.winner !== undefined];
      mover = match.turn;
      if (wasMine || verbosity === 'all' || (callsMe && verbosity === 'urgent'))
        say(`${words} ${turnWords(match, names, mine)}`);
    }),
  );
  subscription.add(
    director.sounds$.pipe(filter((effect) => effect === 'dice')).subscribe(() => {
      if (director.prospects.length > 0) say(`Rolled ${director.state.dice?.join(' and ')}. Choose a move.`);
    }),
  );
  subscription.add(
    keys.actions$.pipe(filter((action) => action === 'report')).subscribe(() => {
      const [{ match }, { names, mine }] = [director.shot, director.state];
      say(`${reportWords(match, names)} ${turnWords(match, names, mine)}`);
    }),
  );
  return () => subscription.unsubscribe();
}

export function useDirector(table: Table, ports: GamePorts): Director {
  const director = useMemo(() => {
    const calm = matchMedia('(prefers-reduced-motion: reduce)');
    return new Director(table, { calm: () => calm.matches });
  }, [table]);
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const subscription = director.changed$.subscribe(() => refresh());
    refresh();
    return () => {
      subscription.unsubscribe();
      director.close();
    };
  }, [director]);
  useLayoutEffect(() => listen(director, ports), [director]);
  return director;
}
