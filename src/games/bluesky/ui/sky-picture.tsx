import type { JSX } from 'preact';
import { Picture, type PictureProps } from '../../../kit/arcade/picture';
import type { Sight } from '../scene/sight';
import './bluesky.css';

export function SkyPicture(props: Omit<PictureProps<Sight>, 'load'>): JSX.Element {
  return <Picture load={async () => (await import('../scene/view')).showSky} {...props} />;
}
