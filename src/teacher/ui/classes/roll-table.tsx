/** The students' flat documents, as a table. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Enrolled } from '../../../cloud/classes/teacher/roll';
import { counted, figure } from '../../../kit/format';
import { Icon } from '../../../kit/widgets/icon';
import { Scroller } from '../../../kit/widgets/scroller';
import type { SchoolPorts } from '../../ports';
import { when } from '../../student/due';
import { useLength } from '../dashboard/use-length';
import { sortedRoll, type Order } from './roll-rows';

const FIGURES = { levelsCompleted: 'Levels', stars: 'Stars', minutesPlayed: 'Minutes' };

function Who({ one: { name, email, emailVerified, member, fault } }: { one: Enrolled }): JSX.Element {
  return (
    <th scope="row">
      {name} <small>{email}</small>
      {email && !emailVerified && <span class="teach-flag teach-amber">Email not verified </span>}
      {!member && <span class="teach-flag">No longer in the class </span>}
      {fault && <small class="teach-fault">{fault}</small>}
    </th>
  );
}

/** Snakes and Ladders is only won or lost. */
const isScored = (game: string): boolean => game !== 'ladders';

function GameCell({ one: { figures }, game }: { one: Enrolled; game: string }): JSX.Element {
  const [attempts, best] = ['Attempts', isScored(game) ? 'BestScore' : 'Wins'].map((field) =>
    figures.get(game + field),
  );
  return (
    <td class="teach-figure">
      {best !== undefined && (isScored(game) ? `Best ${figure(best)}` : counted(best, 'win'))}{' '}
      {attempts !== undefined && <small>in {counted(attempts, 'play')}</small>}
    </td>
  );
}

export interface RollTableProps {
  roll: Enrolled[];
  games: SchoolPorts['games'];
  onRemove: (one: Enrolled) => void;
}

export function RollTable({ roll, games, onRemove }: RollTableProps): JSX.Element {
  const [order, setOrder] = useState<Order>({ by: 'name', descending: false });
  const { length, more } = useLength(roll.length, false);
  const played = games
    .map(({ route, title }) => ({ game: route.slice(1), title }))
    .filter(({ game }) => roll.some(({ figures }) => figures.has(`${game}Wins`)));
  const heading = (by: string, label: string): JSX.Element => {
    const sorted = by === order.by;
    const descending = sorted ? !order.descending : by !== 'name';
    return (
      <th key={by} scope="col" aria-sort={sorted ? (order.descending ? 'descending' : 'ascending') : undefined}>
        <button type="button" onClick={() => setOrder({ by, descending })}>
          {label} <Icon name={sorted && !order.descending ? 'up' : 'down'} />
        </button>
      </th>
    );
  };
  return (
    <Scroller label="Table of progress">
      <table class="teach-table classes-roll" aria-label="Progress">
        <thead>
          <tr>
            {heading('name', 'Student')}
            {Object.entries(FIGURES).map(([field, label]) => heading(field, label))}
            {heading('lastPlayed', 'Last played')}
            {played.map(({ game, title }) => heading(game + (isScored(game) ? 'BestScore' : 'Wins'), title))}
            <td />
          </tr>
        </thead>
        <tbody>
          {sortedRoll(roll, order)
            .slice(0, length)
            .map((one) => (
              <tr key={one.key}>
                <Who one={one} />
                {Object.keys(FIGURES).map((field) => (
                  <td key={field} class="teach-figure">
                    {one.figures.has(field) && figure(one.figures.get(field)!)}
                  </td>
                ))}
                <td class="teach-figure">{one.lastPlayed === undefined ? 'Not played' : when(one.lastPlayed)}</td>
                {played.map(({ game }) => (
                  <GameCell key={game} one={one} game={game} />
                ))}
                <td class="teach-figure">
                  <button
                    type="button"
                    class="button small"
                    aria-label={`${one.member ? 'Remove' : 'Delete work of'} ${one.name}`}
                    onClick={() => onRemove(one)}
                  >
                    {one.member ? 'Remove' : 'Delete work'}
                  </button>
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      {more && (
        <button type="button" class="button" onClick={more}>
          Show more ({figure(roll.length - length)} left)
        </button>
      )}
    </Scroller>
  );
}
