import type { JSX } from 'preact';
import { Icon } from '../../kit/widgets/icon';
import type { Profile } from '../../progress/profiles';
import { FactoryPicture } from '../art/factory-picture';
import './main-menu.css';

export function MainMenu({ profile }: { profile: Profile }): JSX.Element {
  return (
    <main class="main-menu">
      <div class="main-menu-panel">
        <h1>
          Shop<span>floor</span>
        </h1>
        <p class="main-menu-motto">Set up a factory. Keep it moving. Get every order out on time.</p>
        <nav aria-label="Main menu">
          <a class="button main-menu-play" href="#/factory">
            <Icon name="play" /> Play
          </a>
          <a class="button" href="#/lab">
            <Icon name="flask" /> Lab
          </a>
          <a class="button" href="#/break">
            <Icon name="cup" /> Break room
          </a>
          <a class="button" href="#/options">
            <Icon name="sliders" /> Options
          </a>
          <a class="button" href="#/manual">
            <Icon name="book" /> Manual
          </a>
          <a class="button" href="#/credits">
            <Icon name="info" /> Credits
          </a>
          <a class="button" href="#/users">
            <Icon name="user" /> Switch user
          </a>
        </nav>
        <p class="main-menu-player">
          Playing as <b>{profile.name}</b>
        </p>
      </div>
      <FactoryPicture />
    </main>
  );
}
