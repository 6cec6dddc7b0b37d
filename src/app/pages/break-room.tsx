import type { JSX } from 'preact';
import { BlueSkyPicture } from '../art/bluesky-picture';
import { FrenzyPicture } from '../art/frenzy-picture';
import { LaddersPicture } from '../art/ladders-picture';
import { SheepdogPicture } from '../art/sheepdog-picture';
import './break-room.css';

const PASTIMES = [
  {
    route: 'frenzy',
    name: 'Factory Frenzy',
    blurb: 'The bots have laid far too much monorail. Spot the hidden figures, and get the trains moving.',
    Picture: FrenzyPicture,
  },
  {
    route: 'ladders',
    name: 'Snakes and Ladders',
    blurb:
      'Race up the ladders and dodge the snakes, which move every round. Play bots, friends at one PC, or classmates online.',
    Picture: LaddersPicture,
  },
  {
    route: 'sheepdog',
    name: 'Sheepdog',
    blurb: 'Pen every sheep before the dog runs out of leaps. Then design a pasture, and see who can herd it.',
    Picture: SheepdogPicture,
  },
  {
    route: 'bluesky',
    name: 'Blue Sky',
    blurb: 'Fly a rebel helicopter into the Sunken City, and bring down the mothership. Or just see how long you last.',
    Picture: BlueSkyPicture,
  },
];

export function BreakRoom(): JSX.Element {
  return (
    <ul class="break-room">
      {PASTIMES.map(({ route, name, blurb, Picture }) => (
        <li key={route}>
          <Picture />
          <h2>
            <a href={`#/${route}`}>{name}</a>
          </h2>
          <p>{blurb}</p>
        </li>
      ))}
    </ul>
  );
}
