import type { JSX } from 'preact';
import { useValue } from '../../kit/use-value';
import { Icon, type IconName } from '../../kit/widgets/icon';
import type { Profile } from '../../progress/profiles';
import { closedBy, whatIsDue, type Room } from '../../teacher/student/due';
import { FactoryPicture } from '../art/factory-picture';
import type { Services } from '../services';
import './main-menu.css';

export function MainMenu({ profile, services }: { profile: Profile; services: Services }): JSX.Element {
  const { homework, school, lms } = services;
  const offers = (route: string): boolean => lms?.offers(route) ?? true;
  const enrolments = useValue(homework.enrolments$) ?? [];
  const now = Date.now();
  const due = whatIsDue(enrolments, now);

  function door(route: string, icon: IconName, name: string, room?: Room): JSX.Element | null {
    if (!offers(route)) return null;
    const closed = room && closedBy(enrolments, room, now);
    return (
      <a class="button" href={`#/${route}`}>
        <Icon name={closed ? 'lock' : icon} />{' '}
        <span>
          {name}
          {closed && <small> Closed</small>}
        </span>
      </a>
    );
  }

  return (
    <main class="main-menu">
      <div class="main-menu-panel">
        <h1>
          Shop<span>floor</span>
        </h1>
        <p class="main-menu-motto">Set up a factory. Keep it moving. Get every order out on time.</p>
        <nav aria-label="Main menu">
          <a class="button main-menu-play" href={`#${lms?.playRoute ?? '/factory'}`}>
            <Icon name="play" /> Play
          </a>
          {offers('homework') && (
            <a class="button main-menu-homework" href="#/homework">
              <Icon name="clipboard" /> <span>Homework{due && <small> {due}</small>}</span>
            </a>
          )}
          {door('lab', 'flask', 'Lab', 'lab')}
          {door('editor', 'box', 'Editor')}
          {door('break', 'cup', 'Break room', 'break room')}
          {door('options', 'sliders', 'Options')}
          {door('manual', 'book', 'Manual')}
          {door('credits', 'info', 'Credits')}
          {door('users', 'user', 'Switch user')}
          {door('teacher', 'board', 'Teacher')}
        </nav>
        <p class="main-menu-player">
          Playing as <b>{profile.name}</b>
          {school && <a href="#/account">{profile.knownBy === 'account' ? 'Account' : 'Sign in'}</a>}
        </p>
        <p class="main-menu-small-print">
          <a href="#/records">Records</a>
          <a href="#/accessibility">Accessibility</a>
          <a href="#/privacy">Privacy</a>
        </p>
      </div>
      <FactoryPicture />
    </main>
  );
}
