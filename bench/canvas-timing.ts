/** Times a scene's frame against a bare canvas that draws the same sprites. It runs in the browser. */
export interface Stamp {
  image: CanvasImageSource;
  x: number;
  y: number;
  opacity: number;
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('The canvas has no 2D context.');
  return context;
}

export function bareLike({ width, height }: HTMLCanvasElement): CanvasRenderingContext2D {
  return contextOf(Object.assign(document.createElement('canvas'), { width, height }));
}

/** A canvas only queues its drawing, so a pixel is read back to make it rasterise. */
export function timed(context: CanvasRenderingContext2D, draw: () => void): number {
  const start = performance.now();
  draw();
  context.getImageData(0, 0, 1, 1);
  return performance.now() - start;
}

/** Notes each `drawImage` in `stamps`. The noting is charged to the scene. */
export function record(context: CanvasRenderingContext2D, stamps: Stamp[]): void {
  const drawImage = context.drawImage.bind(context);
  context.drawImage = (image: CanvasImageSource, x: number, y: number): void => {
    stamps.push({ image, x, y, opacity: context.globalAlpha });
    drawImage(image, x, y);
  };
}

export function replay(context: CanvasRenderingContext2D, stamps: Stamp[]): void {
  for (const { image, x, y, opacity } of stamps) {
    if (opacity < 1) context.globalAlpha = opacity;
    context.drawImage(image, x, y);
    if (opacity < 1) context.globalAlpha = 1;
  }
}
