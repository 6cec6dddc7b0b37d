/** The game's routes: the menu, and `fly`. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useRecords } from '../../../kit/arcade/use-records';
import type { GamePorts, GameProps } from '../../../kit/ports';
import type { Terms } from '../model/run';
import { FlightScreen } from './flight-screen';
import { loadLogbook, replaceFlight } from './keeping';
import { THEME } from './theme';
import { TitleScreen } from './title-screen';

function Room({ flying, ports }: { flying: boolean; ports: GamePorts }): JSX.Element {
  const { progress, navigation, arrivals$ } = ports;
  const [logbook, again] = useRecords(() => loadLogbook(progress), flying ? undefined : arrivals$);
  if (!logbook) return <div class="arcade" />;
  const { save, results } = logbook;
  if (flying && save) return <FlightScreen first={save} past={results} ports={ports} onOvertaken={() => again(true)} />;
  function start(terms: Terms): void {
    // After Back or a reload at the end of a flight, the menu stands at the flight's own route.
    void replaceFlight(progress, save, terms).then(() => (flying ? again(true) : navigation.go('/bluesky/fly')));
  }
  return <TitleScreen logbook={logbook} ports={ports} onStart={start} />;
}

export function BlueSkyGame({ path: [room], ports }: GameProps): JSX.Element {
  useEffect(() => ports.sound.theme(THEME), [ports]);
  return <Room key={room} flying={room === 'fly'} ports={ports} />;
}
