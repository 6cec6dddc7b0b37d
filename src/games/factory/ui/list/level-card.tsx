import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { roundMoney } from '../../../../kit/format';
import type { AttemptRecord } from '../../../../kit/ports';
import { buildPlant } from '../../model/build-plant';
import { Facts, Stars } from '../bits';
import type { LevelEntry } from '../catalogue';
import { recipe } from '../words';
import { Thumbnail } from './thumbnail';

export interface LevelCardProps {
  entry: LevelEntry;
  attempts: AttemptRecord[];
  saved: boolean;
  onPlay: () => void;
}

function statusOf(won: boolean, tried: boolean, saved: boolean): string {
  if (saved) return won ? 'Won; in progress' : 'In progress';
  if (won) return 'Won';
  return tried ? 'Not won yet' : 'Not played';
}

export function LevelCard({ entry, attempts, saved, onPlay }: LevelCardProps): JSX.Element {
  const level = entry.reading.ok ? entry.reading.value : undefined;
  const title = level?.title ?? entry.key;
  const best = attempts
    .filter(({ won }) => won)
    .sort((a, b) => b.score - a.score)
    .at(0);
  const plant = useMemo(() => level && buildPlant(level), [level]);
  const operations = plant?.activities.filter((activity) => activity.kind === 'operation') ?? [];
  const action = saved ? 'Continue' : 'Play';
  return (
    <li class="level-card" aria-label={title}>
      {plant && <Thumbnail levelKey={entry.key} plant={plant} />}
      <div class="level-card-head">
        <small>{entry.caption}</small>
        {level?.stars && <Stars count={best?.stars ?? 0} />}
      </div>
      <h2>{title}</h2>
      <div class="recipes">
        {operations.slice(0, 2).map((operation) => (
          <p key={operation.index}>{recipe(operation)}</p>
        ))}
        {!level && <p>This file has faults. Open it to read them.</p>}
      </div>
      <Facts
        rows={[
          ['Status', statusOf(best !== undefined, attempts.length > 0, saved)],
          ['Best score', best ? roundMoney(best.score) : 'None yet'],
          ['Attempts', attempts.length],
        ]}
      />
      <button type="button" class="button primary" aria-label={`${action} ${title}`} onClick={onPlay}>
        {action}
      </button>
    </li>
  );
}
