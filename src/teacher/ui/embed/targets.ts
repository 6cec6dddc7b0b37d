/** All that a link can lead to. */
import { campaign, type OwnLevel } from '../../../games/factory/viewer';
import { pack } from '../../../kit/pack';
import { PUBLISHED_KEY, type PublishedLevel } from '../../../kit/ports';
import { sharedRoute } from '../../../kit/share/link-route';
import type { Assignment } from '../../assignment/assignment';
import { packAssignment } from '../../assignment/assignment-file';
import { LINK_ROUTE } from '../../papers';
import type { SchoolPorts } from '../../ports';

export interface Target {
  /** An assignment's id, an own level's key, or else a route. */
  key: string;
  title: string;
  /** In the list, where that differs. */
  label?: string;
  hash: () => string;
  assignment?: Assignment;
}

function at(route: string, title: string, label?: string): Target {
  return { key: route, title, label, hash: () => `#${route}` };
}

function levelRoute(key: string): string {
  return `/factory/${encodeURIComponent(key)}`;
}

/** By the heading of their group. */
export function targetsOf(
  games: SchoolPorts['games'],
  assignments: Assignment[],
  published: PublishedLevel[],
  own: OwnLevel[],
): [string, Target[]][] {
  const levels = campaign().flatMap(({ key, caption, reading }) =>
    reading.ok ? at(levelRoute(key), reading.value.title, `${caption}: ${reading.value.title}`) : [],
  );
  const set = assignments.map((assignment) => ({
    key: assignment.id,
    title: assignment.title,
    hash: () => `${LINK_ROUTE}${packAssignment(assignment)}`,
    assignment,
  }));
  const rooms = [...games.map(({ route, title }) => at(route, title)), at('/break', 'The break room')];
  const groups: [string, Target[]][] = [
    ['Your assignments', set],
    ['Levels', levels],
    [
      'Your own levels',
      own.map(({ key, level, text }) => ({
        key,
        title: level.title,
        hash: () => `#${sharedRoute('factory', pack(text))}`,
      })),
    ],
    ['Your school’s levels', published.map(({ name, title }) => at(levelRoute(PUBLISHED_KEY + name), title))],
    ['Games', [...rooms, at('/', 'The main menu')]],
  ];
  return groups.filter(([, targets]) => targets.length > 0);
}
