import type { Factory } from '../model/state';
import { Picture } from './picture';

/** A still of the whole floor, as an image's address. It needs no Phaser. */
export function thumbnailOf(factory: Factory, width: number, height: number): string {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('The browser gave no canvas to draw on.');
  const picture = new Picture(factory, { family: 'sans-serif', size: 12 });
  try {
    picture.camera.resize(width, height, 1);
    picture.compose();
    picture.paint(context);
    return canvas.toDataURL();
  } finally {
    picture.destroy();
  }
}
