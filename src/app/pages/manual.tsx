import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { KEY_ACTIONS, keyLabel } from '../../kit/keys-bindings';
import { useValue } from '../../kit/use-value';
import { reveal } from '../../kit/widgets/reveal';
import type { Services } from '../services';
import { ACTION_NAMES } from './action-names';
import { CHAPTERS } from './manual-chapters';

function Controls({ services }: { services: Services }): JSX.Element {
  const { keys } = useValue(services.player.settings$);
  return (
    <>
      <p>
        Click or tap anything on the floor to inspect it. To look around, drag and pinch, or use the buttons at the
        floor’s edge: its arrows appear once you zoom in. In Options you can change the keys below, or switch off those
        that type a character.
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
    heading.focus({ preventScroll: true });
    reveal(heading);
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
