import type { JSX } from 'preact';
import { counted, figure } from '../../../kit/format';
import { Stars } from '../../../kit/widgets/stars';
import { bestAt, type Catalogue, type Entry } from './catalogue';
import { DIFFICULTIES } from './words';

/** Two drafts may hold the same level. */
export function idOf({ draft, key }: Entry): string {
  return draft ?? key;
}

export interface LevelListProps {
  catalogue: Catalogue;
  chosen: Entry;
  onChoose: (entry: Entry) => void;
}

function Row({ catalogue, entry, chosen, onChoose }: LevelListProps & { entry: Entry }): JSX.Element {
  const { title, difficulty, sheep } = entry.level;
  const best = bestAt(catalogue, entry.key);
  return (
    <button type="button" aria-pressed={entry === chosen} onClick={() => onChoose(entry)}>
      <span>
        <b>{title.trim() || 'Untitled'}</b>{' '}
        <small>
          {DIFFICULTIES[difficulty - 1]} · {counted(sheep.length, 'sheep', 'sheep')}
          {best && ` · best ${figure(best.score)}`}
        </small>
      </span>{' '}
      <Stars count={best?.stars ?? 0} />
    </button>
  );
}

export function LevelList(props: LevelListProps): JSX.Element {
  const { entries } = props.catalogue;
  return (
    <>
      {[...new Set(entries.map(({ series }) => series))].map((name) => (
        <div key={name} class="sheepdog-series">
          <h2>{name}</h2>
          <ul aria-label={name}>
            {entries
              .filter(({ series }) => series === name)
              .map((entry) => (
                <li key={idOf(entry)}>
                  <Row {...props} entry={entry} />
                </li>
              ))}
          </ul>
        </div>
      ))}
    </>
  );
}
