import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { KEY_ACTIONS, keyLabel } from '../../kit/keys-bindings';
import type { Services } from '../services';
import { useValue } from '../use-value';
import { ACTION_NAMES } from './action-names';
import { CHAPTERS } from './manual-chapters';

function Controls({ services }: { services: Services }): JSX.Element {
  const { keys } = useValue(services.player.settings$);
  return (
    <>
      <p>
        Click or tap anything on the floor to inspect it, and drag to look around. <kbd>Tab</kbd> moves between controls
        and <kbd>Enter</kbd> presses one. You can change the keys below in Options.
      </p>
      <ul class="key-list">
        {KEY_ACTIONS.map((action) => (
          <li key={action}>
            {ACTION_NAMES[action]} <kbd>{keyLabel(keys[action])}</kbd>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Manual({ services }: { services: Services }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const chapters = [...CHAPTERS, { title: 'Controls', Text: () => <Controls services={services} /> }];
  // Buttons, since the address's # already holds the route.
  const jumpTo = (index: number): void => {
    const heading = root.current!.querySelectorAll('h2')[index];
    const scroller = heading.closest('main, .dialog-body')!;
    heading.focus({ preventScroll: true });
    // `scrollIntoView` would also scroll the course page around a frame.
    scroller.scrollTop += heading.getBoundingClientRect().top - scroller.getBoundingClientRect().top - 12;
  };
  return (
    <div ref={root} class="manual">
      <nav aria-label="Chapters">
        {chapters.map(({ title }, index) => (
          <button key={title} type="button" class="link" onClick={() => jumpTo(index)}>
            {title}
          </button>
        ))}
      </nav>
      <div class="prose">
        {chapters.map(({ title, Text }) => (
          <section key={title}>
            <h2 tabIndex={-1}>{title}</h2>
            <Text />
          </section>
        ))}
      </div>
    </div>
  );
}
