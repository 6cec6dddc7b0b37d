import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { placed, type Pen } from '../../../kit/art/pen';
import { figure } from '../../../kit/format';
import { Dialog } from '../../../kit/widgets/dialog';
import { POINTS } from '../model/collisions';
import { HEALTH } from '../model/mothership';
import { FOE_KINDS, LIVES } from '../model/run';
import { FOES, paintCrate, paintMothership } from '../scene/paint/craft';
import { keysFor, type Bindings } from './bindings';
import { FOE_WORDS } from './words';

function Portrait({ paint, scale = 2 }: { paint: (pen: Pen) => void; scale?: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (pen) placed(pen, 105, 66, 0, () => (pen.scale(scale, scale), paint(pen)));
  }, []);
  return <canvas ref={canvas} width={210} height={132} aria-hidden="true" />;
}

export function KeyWords({ bindings }: { bindings: Bindings }): JSX.Element {
  const usual = (['up', 'down', 'left', 'right'] as const).every(
    (move) => bindings[move][0].toLowerCase() === `arrow${move}`,
  );
  const flying = usual
    ? 'The arrows'
    : (['up', 'left', 'down', 'right'] as const).map((move) => keysFor(bindings, move)).join(', ');
  return (
    <p>
      <b>{flying}</b> fly. <b>{keysFor(bindings, 'shoot')}</b> shoots at aircraft, and{' '}
      <b>{keysFor(bindings, 'bomb')}</b> bombs the ground at the white mark. By touch or mouse, press where you want to
      fly.
    </p>
  );
}

export function Guide({ bindings, onClose }: { bindings: Bindings; onClose: () => void }): JSX.Element {
  const cards: [string, string, JSX.Element][] = [
    ...FOE_KINDS.map((kind): [string, string, JSX.Element] => [
      ...FOE_WORDS[kind],
      <Portrait paint={(pen) => FOES[kind](pen, 0)} />,
    ]),
    [
      'Mothership',
      `Takes ${HEALTH} shots in its core, one each time the shield opens.`,
      <Portrait scale={0.68} paint={(pen) => paintMothership(pen, HEALTH, true)} />,
    ],
    ['Crate', 'Brings rounds and bombs. One is sent whenever you run out.', <Portrait paint={paintCrate} />],
  ];
  return (
    <Dialog wide title="Guide" onClose={onClose}>
      <KeyWords bindings={bindings} />
      <p>
        You have {LIVES} lives. A bullet or a collision costs one, but only if it touches the cabin, and a bubble then
        keeps you safe for a moment. A kill scores {POINTS.kill}, shooting down a bullet scores {POINTS.bullet}, and
        every {figure(POINTS.life)} points adds a life. A red ring closes on a gun before it fires. <kbd>Esc</kbd>{' '}
        pauses.
      </p>
      <ul class="bluesky-guide">
        {cards.map(([name, words, portrait]) => (
          <li key={name}>
            {portrait}
            <span>
              <b>{name}.</b> {words}
            </span>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
