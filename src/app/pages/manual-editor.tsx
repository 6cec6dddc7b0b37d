import type { JSX } from 'preact';

export function Editor(): JSX.Element {
  return (
    <>
      <p>
        The <b>Editor</b> makes factories of your own. Start from a template, which takes a textbook problem’s figures,
        from a copy of any level, or from an empty floor. Your draft is saved as you work.
      </p>
      <dl>
        <dt>A first plant</dt>
        <dd>
          Add Receiving, a Workshop and Dispatch. Drag the dock on to the workshop, and the workshop on to the bay, or
          use <b>Connect</b>. The parts, machines, workers and orders are filled in, for you to change.
        </dd>
        <dt>Problems</dt>
        <dd>Lists what is wrong, and takes you to the field that mends it.</dd>
        <dt>Test play</dt>
        <dd>Runs the draft, and keeps no score.</dd>
        <dt>Balance</dt>
        <dd>Searches for a plan that wins, and proposes the default setup and the stars.</dd>
        <dt>Share</dt>
        <dd>Gives a link or a file, or puts the level on your class’s list.</dd>
      </dl>
      <p>
        With the focus on the floor, <kbd>N</kbd> selects the next thing, the arrows move it, and <kbd>Shift</kbd> with
        an arrow resizes it. <kbd>D</kbd> moves its door and <kbd>C</kbd> connects it. <kbd>Ctrl</kbd>+<kbd>Z</kbd>{' '}
        undoes.
      </p>
    </>
  );
}
