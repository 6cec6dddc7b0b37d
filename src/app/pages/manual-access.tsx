/** The manual's chapters on playing without a mouse, and without the picture. */
import type { JSX } from 'preact';

export function Keyboard(): JSX.Element {
  return (
    <ul>
      <li>
        <kbd>Tab</kbd> moves between controls, <kbd>Enter</kbd> presses one, and <kbd>Esc</kbd> closes a dialog. In
        setup, the first two stops after the level’s name skip to the plan, and to <b>Default setup</b> or <b>Start</b>.
        Starting puts you on <b>Pause</b>. In the result, <kbd>Shift</kbd>+<kbd>Tab</kbd> goes straight to{' '}
        <b>Debrief</b>.
      </li>
      <li>
        In a number’s box, type a value and press <kbd>Enter</kbd>, or step it with the up and down arrows.
      </li>
      <li>
        On the row of tabs, the left and right arrows choose one. Inspect lists all that you could click on the floor.
      </li>
      <li>
        On a button, <kbd>Space</kbd> presses it. In a panel or on a heading, it pauses the run. Nothing is lost by
        pausing, and you can make every decision while paused.
      </li>
      <li>
        On the replay’s slider, the arrows move a minute, <kbd>Page Up</kbd> and <kbd>Page Down</kbd> further, and{' '}
        <kbd>Home</kbd> and <kbd>End</kbd> to the ends.
      </li>
    </ul>
  );
}

export function ScreenReader(): JSX.Element {
  return (
    <dl>
      <dt>Text view</dt>
      <dd>
        The first button of the main region. It puts words in the floor’s place, with a heading for each station, and
        stays on for later levels. Its figures change as the factory runs, so pause to read it through. The replay has
        one too.
      </dd>
      <dt>Events</dt>
      <dd>
        Late orders, lost orders and breakdowns are told first, and the rest are summed up. You hear at most one
        bulletin in five seconds, at any speed. Choose fewer in the text view or in Options. The Log tab has them all.
      </dd>
      <dt>The state now</dt>
      <dd>
        <b>Say how it stands</b>, just before Pause, tells you every warning on the floor, what the open orders are
        waiting for, the time, your cash and the next order. Its key is <kbd>R</kbd>.
      </dd>
      <dt>Charts</dt>
      <dd>
        Each is summed up in words, and has a <b>Table</b> button with the same figures.
      </dd>
      <dt>Terms</dt>
      <dd>A term of the trade is a button where it first appears. Press it to hear what it means.</dd>
      <dt>Shortcuts</dt>
      <dd>Your screen reader may keep letters for itself. Every shortcut also has a button.</dd>
    </dl>
  );
}
