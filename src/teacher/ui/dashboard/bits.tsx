/** Small pieces that several of the dashboard's pages use. */
import type { JSX } from 'preact';
import { digestOf, type Level, type Outcome } from '../../../games/factory/headless';
import { Stars } from '../../../kit/widgets/stars';
import { roundMoney } from '../../../kit/format';
import type { Course } from '../course';
import { FLAGS, type Flag } from './rows';

export function Flags({ flags }: { flags: Flag[] }): JSX.Element {
  return (
    <>
      {flags.map((flag) => (
        <span key={flag} class={`teach-flag teach-${FLAGS[flag].tone}`}>
          {FLAGS[flag].label}{' '}
        </span>
      ))}
    </>
  );
}

export function Result({ outcome: { won, stars, score }, level }: { outcome: Outcome; level: Level }): JSX.Element {
  return (
    <span class="teach-result">
      {won && level.stars ? <Stars count={stars} /> : <span>{won ? 'Won' : 'Not won'}</span>} {roundMoney(score)}
    </span>
  );
}

const aliases = new Map<string, string>();

/** Stands for a student in a route, so that the browser's history shows no id on a projector. */
export function aliasOf({ assignment }: Course, key: string): string {
  const name = `${assignment.id} ${key}`;
  const alias = aliases.get(name) ?? digestOf(name).slice(0, 12);
  aliases.set(name, alias);
  return alias;
}

export function routeOf(
  { assignment, route = `/teacher/${assignment.id}` }: Course,
  ...path: (string | number)[]
): string {
  return [route, ...path].join('/');
}

export function studentRoute(course: Course, key: string): string {
  return routeOf(course, 'student', aliasOf(course, key));
}
