import type { JSX } from 'preact';

export function Accessibility(): JSX.Element {
  return (
    <div class="prose">
      <p>
        Shopfloor aims to meet WCAG 2.1 at level AA. We believe that the factory course, the editor and Snakes and
        Ladders do, and that Factory Frenzy, Sheepdog and Blue Sky do not. There has been no independent audit.
      </p>
      <h2>What works</h2>
      <ul>
        <li>
          All twelve levels, their debriefs and the lab can be finished by keyboard alone, and without seeing the floor.{' '}
          <b>Text view</b> gives the floor in words, with all its warnings, and every chart has a summary and a table.
        </li>
        <li>
          In the editor, every drag has a key and a button, each move is told in words, and a plot of a random value has
          a sentence beside it.
        </li>
        <li>Snakes and Ladders has a text view of its board, and tells each move.</li>
        <li>Events are told to a screen reader in short bulletins, which you can turn down or off.</li>
        <li>You can pause at any time, and decide while paused. Speed never changes a result.</li>
        <li>Text can be doubled in size, and forced colours, such as Windows’ contrast themes, are followed.</li>
        <li>Nothing needs a drag or a hover, or depends on colour or sound alone. Touch works.</li>
        <li>Shortcuts can be changed, and those on letters, signs and Space can be switched off, in Options.</li>
      </ul>
      <p>
        The <a href="#/manual">manual</a> has chapters on the keyboard and on screen readers.
      </p>
      <h2>What does not</h2>
      <ul>
        <li>
          <b>Factory Frenzy has no non-visual form.</b> It is a game of spotting a figure in a picture, which also
          shrinks when text is large. It does work by keyboard, and is timed only if you choose. No assignment can set
          it.
        </li>
        <li>
          <b>Sheepdog and Blue Sky have no non-visual form either,</b> and need quick reactions. Both work by keyboard
          or by touch, and pause at any time. Blue Sky’s keys can be changed, and with reduced motion its backdrop
          stands still. No assignment can set either.
        </li>
        <li>
          If you ask for reduced motion, decoration stops, but workers and trucks still cross the floor. Text view has
          no animation.
        </li>
        <li>
          The floor and the charts keep their own colours under a contrast theme. Text view and the tables follow it.
        </li>
        <li>
          Wide tables scroll sideways on a narrow screen. A printed report or PDF has charts without their tables.
        </li>
        <li>
          With doubled text or in a small window, the floor’s labels crowd each other and can hide the machines, and the
          screen becomes one long column, in which the clock scrolls away as you go down to the panels. Text view has
          all that the labels say.
        </li>
        <li>In online play, the others can skip your turn once its time is up. The host can allow 24 hours a turn.</li>
        <li>On a crowded panel, a long line under Inspect may be cut short. Text view gives it whole.</li>
        <li>A few hints say “click” or “watch”. The same facts are in Text view and under Inspect.</li>
      </ul>
      <h2>How it was tested</h2>
      <p>
        By automated tests in Chromium. They run axe-core on the screens, play by keyboard with the picture hidden, and
        check large text, emulated touch and reduced motion. <b>No person who uses a screen reader has tried it,</b> and
        it has not been run with NVDA, JAWS, VoiceOver or dictation, or on a real tablet.
      </p>
      <h2>If you meet a barrier</h2>
      <p>
        Tell your teacher, or your school’s disability service. Say which page it was, what you tried to do, and which
        browser and aids you use. Your teacher can give you more time or more attempts, and can pass the report to
        whoever runs your school’s copy.
      </p>
    </div>
  );
}
