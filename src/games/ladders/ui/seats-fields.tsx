import type { JSX } from 'preact';
import { Icon } from '../../../kit/widgets/icon';
import { BOT_LEVELS } from '../model/bots';
import { FEWEST_SEATS, MOST_SEATS } from '../model/options';
import type { Player } from '../model/records';
import { CounterIcon } from './counter-icon';
import { LONGEST_NAME, named, usualName } from './seating';
import { BOT_WORDS } from './words';

const KINDS = [null, ...BOT_LEVELS];

export function SeatsFields({
  players,
  onChange,
}: {
  players: Player[];
  onChange: (players: Player[]) => void;
}): JSX.Element {
  const replace = (seat: number, ...others: Player[]): void =>
    onChange(players.flatMap((player, index) => (index === seat ? others : [player])));
  const newcomer = BOT_LEVELS.find((level) => players.every(({ bot }) => bot !== level)) ?? null;
  return (
    <fieldset class="ladders-seats">
      <legend>Players</legend>
      {players.map((player, seat) => (
        <div key={seat}>
          <CounterIcon seat={seat} />
          <select
            aria-label={`Player ${seat + 1}`}
            value={player.bot ?? 'person'}
            onChange={({ currentTarget }) => replace(seat, { name: '', bot: KINDS[currentTarget.selectedIndex] })}
          >
            {KINDS.map((bot) => (
              <option key={bot} value={bot ?? 'person'}>
                {bot ? BOT_WORDS[bot].strength : 'Person'}
              </option>
            ))}
          </select>
          {player.bot ? (
            <span>{named(players)[seat].name}</span>
          ) : (
            <input
              aria-label={`Name of player ${seat + 1}`}
              placeholder={usualName(player, seat)}
              maxLength={LONGEST_NAME}
              value={player.name}
              onInput={({ currentTarget }) => replace(seat, { name: currentTarget.value, bot: null })}
            />
          )}
          {players.length > FEWEST_SEATS && (
            <button
              type="button"
              class="button small"
              aria-label={`Remove player ${seat + 1}`}
              onClick={() => replace(seat)}
            >
              <Icon name="close" />
            </button>
          )}
        </div>
      ))}
      {players.length < MOST_SEATS && (
        <button type="button" class="button small" onClick={() => onChange([...players, { name: '', bot: newcomer }])}>
          <Icon name="plus" /> Add a player
        </button>
      )}
    </fieldset>
  );
}
