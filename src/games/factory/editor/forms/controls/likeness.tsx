import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { model } from '../../../../../kit/art/art';
import { Oven } from '../../../../../kit/art/oven';
import type { Solid } from '../../../../../kit/art/solids';

/** Pixels each way: twice what it is shown at. */
const SIDE = 80;

let oven: Oven | undefined;

function paint(canvas: HTMLCanvasElement, solids: Solid[]): void {
  const art = model(solids, { shadow: false });
  oven ??= new Oven();
  oven.beginFrame(SIDE / Math.max(art.reach, art.height));
  const { image, width, height } = oven.sprite(art, 0);
  const scale = SIDE / Math.max(width, height);
  const pen = canvas.getContext('2d');
  pen?.clearRect(0, 0, SIDE, SIDE);
  pen?.drawImage(image, (SIDE - width * scale) / 2, (SIDE - height * scale) / 2, width * scale, height * scale);
  oven.discard(art);
}

/** A part or a machine as the floor draws it. It is drawn again only when `look` changes. */
export function Likeness({ look, solids }: { look: string; solids: () => Solid[] }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => paint(canvas.current!, solids()), [look]);
  return <canvas ref={canvas} class="form-likeness" width={SIDE} height={SIDE} aria-hidden="true" />;
}
