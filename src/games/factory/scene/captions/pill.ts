/** Draws a label's pill. Its text is only ever drawn, never parsed. */
import type { Pen } from '../../../../kit/art/art';
import type { Easel, Sprite } from '../../../../kit/art/easel';
import { fillDisc, fillOutline } from '../../../../kit/art/paint-solids';
import { PALETTE, faded } from '../../../../kit/palette';
import type { FloorLabel } from '../floor-view';
import { wrapWords, type Word } from './wrap';

export type Tone = FloorLabel['tone'] | 'income';

/** `size` is the text's, in canvas pixels. */
export interface Lettering {
  family: string;
  size: number;
}

const { alarm, ink, muted, success, warning, white } = PALETTE;
const STYLES: Record<Tone, { fill: string; text: string; detail: string }> = {
  plain: { fill: white, text: ink, detail: muted },
  warning: { fill: warning, text: ink, detail: ink },
  alarm: { fill: alarm, text: '#ffffff', detail: '#ffffff' },
  income: { fill: success, text: '#ffffff', detail: '#ffffff' },
};
/** In multiples of the text's size. */
const WIDEST_LINE = 14;
const LINE_HEIGHT = 1.25;
const PADDING = 0.7;
const ICON_ROOM = 1.25;

/** A warning has a triangle and an alarm a crossed disc, drawn within -1 to 1. */
function paintIcon(pen: Pen, tone: Tone): void {
  const { fill, text } = STYLES[tone];
  if (tone === 'warning') {
    fillOutline(
      pen,
      [
        { x: 0, y: -0.95 },
        { x: 1.05, y: 0.85 },
        { x: -1.05, y: 0.85 },
      ],
      text,
    );
    pen.fillStyle = fill;
    pen.fillRect(-0.13, -0.35, 0.26, 0.65);
    pen.fillRect(-0.13, 0.44, 0.26, 0.24);
    return;
  }
  fillDisc(pen, 0, 0, 0.95, text);
  pen.rotate(Math.PI / 4);
  pen.fillStyle = fill;
  pen.fillRect(-0.6, -0.15, 1.2, 0.3);
  pen.fillRect(-0.15, -0.6, 0.3, 1.2);
}

/** The anchor is the pill's top left corner. */
export function bakePill(easel: Easel, text: string, detail: string, tone: Tone, { family, size }: Lettering): Sprite {
  const style = STYLES[tone];
  const font = (strong: boolean): string => `${strong ? 600 : 400} ${size}px ${family}`;
  const measure = (word: string, strong: boolean): number => {
    easel.pen.font = font(strong);
    return easel.pen.measureText(word).width;
  };
  const words: Word[] = wrapWords(text, detail, WIDEST_LINE * size, measure);
  const hasIcon = tone === 'warning' || tone === 'alarm';
  const [left, lineHeight, rim] = [
    (hasIcon ? 0.5 + ICON_ROOM : PADDING) * size,
    Math.round(LINE_HEIGHT * size),
    Math.round(0.22 * size),
  ];
  const width = Math.ceil(left + Math.max(0, ...words.map((word) => word.x + word.width)) + PADDING * size);
  const height = ((words.at(-1)?.line ?? 0) + 1) * lineHeight + 2 * rim;
  const radius = lineHeight / 2 + rim;
  const drop = Math.round(size / 8);

  return easel.bake({ x: -1, y: -1, width: width + 2, height: height + drop + 2 }, (pen) => {
    for (const [spread, down, colour] of [
      [1, drop, faded(ink, 0.1)],
      [0.5, drop / 2, faded(ink, 0.14)],
      [0, 0, style.fill],
    ] as const) {
      pen.beginPath();
      pen.roundRect(-spread, down - spread, width + 2 * spread, height + 2 * spread, radius + spread);
      pen.fillStyle = colour;
      pen.fill();
    }
    for (const word of words) {
      pen.font = font(word.strong);
      pen.fillStyle = word.strong ? style.text : style.detail;
      pen.fillText(word.text, left + word.x, rim + word.line * lineHeight + Math.round(lineHeight / 2 + size * 0.35));
    }
    if (!hasIcon) return;
    pen.translate(size, radius);
    pen.scale(size / 2, size / 2);
    paintIcon(pen, tone);
  });
}
