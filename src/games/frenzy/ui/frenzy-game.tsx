/** The game's routes: the title, `practice`, `shift` and `results/<id>`. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { switchMap } from 'rxjs';
import type { GameProps } from '../../../kit/ports';
import { randomId, randomSeed } from '../../../kit/random-id';
import '../../../kit/widgets/bar.css';
import { onDemand } from '../../../kit/widgets/on-demand';
import type { Result } from '../model/records';
import { openShift, type Terms } from '../model/shift';
import './frenzy.css';
import { loadRecords, saveShift, type Records } from './keeping';
import { PracticeScreen } from './practice-screen';
import { ShiftScreen } from './shift-screen';
import { TitleScreen } from './title-screen';

const Summary = onDemand(async () => (await import('./summary')).Summary);

export function FrenzyGame({ path, ports }: GameProps): JSX.Element {
  const { progress, navigation, arrivals$ } = ports;
  const route = path.join('/');
  const [loaded, setLoaded] = useState<{ route: string; records: Records }>();
  const [practices, setPractices] = useState(0);
  /** Results that storage would not take, by id. */
  const unkept = useRef(new Map<string, { result: Result; problem: string }>());
  const stale = loaded?.route !== route;
  useEffect(() => {
    if (!stale) return undefined;
    let current = true;
    void loadRecords(progress).then((records) => current && setLoaded({ route, records }));
    return () => void (current = false);
  }, [progress, route, stale]);

  // A shift under way keeps the records that it began with.
  const playing = route === 'practice' || (route === 'shift' && loaded?.records.save !== undefined);
  useEffect(() => {
    if (stale || playing) return undefined;
    const records$ = arrivals$.pipe(switchMap(() => loadRecords(progress)));
    const subscription = records$.subscribe((records) => setLoaded({ route, records }));
    return () => subscription.unsubscribe();
  }, [arrivals$, progress, route, stale, playing]);

  function start(terms: Terms): void {
    function play(): void {
      // After Back from a report, the title stands at the shift's own route.
      if (route === 'shift') setLoaded(undefined);
      else navigation.go('/frenzy/shift');
    }
    // A save that fails is held in memory, and the shift's own screen says so.
    saveShift(progress, randomId(16), openShift(randomSeed(), terms)).then(play, play);
    ports.sound.play('start');
  }

  if (route === 'practice') {
    const again = (): void => setPractices(practices + 1);
    const done = (): void => {
      again();
      navigation.go('/frenzy');
    };
    return <PracticeScreen key={practices} ports={ports} onAgain={again} onDone={done} />;
  }
  if (stale) return <div class="frenzy" />;
  const { records } = loaded;
  const { save, past, problems } = records;
  if (route === 'shift' && save) {
    const onEnd = (result: Result, problem?: string): void => {
      if (problem !== undefined) unkept.current.set(save.id, { result, problem });
      navigation.go(`/frenzy/results/${save.id}`);
    };
    return <ShiftScreen save={save} ports={ports} onEnd={onEnd} onOvertaken={() => setLoaded(undefined)} />;
  }
  const wanted = path[0] === 'results' ? path.slice(1).join('/') : undefined;
  const shown = past.find(({ id }) => id === wanted) ?? unkept.current.get(wanted ?? '');
  if (shown) return <Summary {...shown} onAgain={() => (save ? navigation.go('/frenzy') : start(shown.result))} />;
  const missing = wanted === undefined ? [] : ['This user has no such shift on this PC.'];
  return (
    <TitleScreen
      key={route}
      records={{ ...records, problems: [...problems, ...missing] }}
      practised={practices > 0}
      go={(to) => navigation.go(to)}
      onStart={start}
    />
  );
}
