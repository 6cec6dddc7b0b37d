import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, roundMoney } from '../../../../kit/format';
import type { AttemptRecord, Elsewhere } from '../../../../kit/ports';
import { Stars } from '../../../../kit/widgets/stars';
import { buildPlant } from '../../model/build-plant';
import type { Plant } from '../../model/plant';
import { offersOthers, type LevelEntry } from '../catalogue';
import { copyRoute, dataSheetRoute, debriefRoute, notesRoute, routeOf } from '../routes';
import { recipe } from '../words';
import { Thumbnail } from './thumbnail';

export interface LevelCardProps {
  entry: LevelEntry;
  attempts: AttemptRecord[];
  saved: boolean;
  elsewhere: Elsewhere | undefined;
  onGo: (route: string) => void;
  /** For a level with faults, whose own title cannot be read: what to call it, and the page that lists them. */
  faulty?: { title: string; route: string };
  /** Further links. */
  children?: ComponentChildren;
}

export function titleOf({ key, reading }: LevelEntry): string {
  return reading.ok ? reading.value.title.trim() || 'Untitled' : key;
}

function statusOf(best: Elsewhere['best'], attempts: number, saved: boolean): string {
  const record = best ? `Won · best ${roundMoney(best.score)}` : attempts > 0 && 'Not won yet';
  const parts = [record, attempts > 0 && counted(attempts, 'attempt'), saved && 'In progress'];
  return parts.filter(Boolean).join(' · ') || 'Not played';
}

/** A level with no lesson is known by what it makes, and by its briefing. */
export function About({ plant }: { plant: Plant }): JSX.Element {
  const { lesson, briefing } = plant.level;
  const made = plant.activities.filter((activity) => activity.kind === 'operation').at(-1);
  const topic = lesson?.topic ?? (made && recipe(made));
  const size = `${counted(plant.stations.length, 'station')} and ${counted(plant.orderCount, 'order')}.`;
  return (
    <>
      {topic !== undefined && <p class="level-topic">{topic}</p>}
      <p class={lesson ? 'level-about' : 'level-about clamped'}>{lesson?.objective ?? briefing ?? size}</p>
    </>
  );
}

export function LevelCard({ entry, attempts, saved, elsewhere, onGo, faulty, children }: LevelCardProps): JSX.Element {
  const { key, caption, reading } = entry;
  const level = reading.ok ? reading.value : undefined;
  const title = faulty?.title || titleOf(entry);
  const best = [...attempts, ...(elsewhere?.best ? [elsewhere.best] : [])]
    .filter(({ won }) => won)
    .sort((a, b) => b.score - a.score)
    .at(0);
  const plant = useMemo(() => level && buildPlant(level), [level]);
  const action = saved ? 'Continue' : 'Play';
  const link = (name: string, route: string): JSX.Element => (
    <button type="button" class="link" aria-label={`${name}: ${title}`} onClick={() => onGo(route)}>
      {name}
    </button>
  );
  return (
    <li class="level-card" aria-label={title}>
      {plant && <Thumbnail levelKey={key} plant={plant} />}
      <div class="level-card-head">
        <small>{caption}</small>
        {level?.stars && <Stars count={best?.stars ?? 0} />}
      </div>
      <h2>{title}</h2>
      {plant ? <About plant={plant} /> : <p class="level-about">This level has faults. Open it to read them.</p>}
      <dl class="level-status">
        <dt class="visually-hidden">Status</dt>
        <dd>{statusOf(best, attempts.length + (elsewhere?.attempts ?? 0), saved)}</dd>
      </dl>
      <button
        type="button"
        class="button primary"
        aria-label={`${action} ${title}`}
        onClick={() => onGo(faulty?.route ?? routeOf(key))}
      >
        {action}
      </button>
      <div class="level-links">
        {level && link('Data sheet', dataSheetRoute(key))}
        {level?.lesson && offersOthers() && link('Teacher’s notes', notesRoute(key))}
        {level && attempts.length > 0 && link('Last debrief', debriefRoute(key, 'latest'))}
        {level && offersOthers() && link('Edit a copy', copyRoute(key))}
        {children}
      </div>
    </li>
  );
}
