/** The game's routes: the title, `play`, and all that is under `online`. */
import type { JSX } from 'preact';
import { useRecords } from '../../../kit/arcade/use-records';
import type { GamePorts, GameProps } from '../../../kit/ports';
import { onDemand } from '../../../kit/widgets/on-demand';
import type { Options } from '../model/options';
import type { Player } from '../model/records';
import { loadRecords, newSave, putSave } from './keeping';
import { LocalScreen } from './local-screen';
import { TitleScreen } from './title-screen';

const OnlineGame = onDemand(async () => (await import('./online/online-game')).OnlineGame);

function LocalGame({ playing, ports }: { playing: boolean; ports: GamePorts }): JSX.Element {
  const { progress, navigation, arrivals$, sound } = ports;
  // A match under way keeps the records that it began with.
  const [records, reload] = useRecords(() => loadRecords(progress), playing ? undefined : arrivals$);
  const readAgain = (): void => reload(true);

  function start(options: Options, players: Player[], first: number = 0): void {
    const open = (): void => (playing ? readAgain() : navigation.go('/ladders/play'));
    // A save that fails is held in memory, and the board says so.
    putSave(progress, newSave(options, players, first)).then(open, open);
    sound.play('start');
  }

  if (!records) return <div class="ladders" />;
  const { save } = records;
  if (!playing || !save)
    return <TitleScreen records={records} onContinue={() => navigation.go('/ladders/play')} onStart={start} />;
  const again = (first: number): void => start(save.setup.options, save.players, first);
  return <LocalScreen save={save} ports={ports} onAgain={again} onOvertaken={readAgain} />;
}

export function LaddersGame({ path: [room, ...rest], ports }: GameProps): JSX.Element {
  if (room === 'online') return <OnlineGame path={rest} ports={ports} />;
  return <LocalGame key={room} playing={room === 'play'} ports={ports} />;
}
