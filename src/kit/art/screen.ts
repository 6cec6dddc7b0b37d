/** The Phaser game behind a scene. Its loop stays asleep, and it is stepped by hand for each frame that is wanted. */
import { CANVAS, Game, GameObjects, Scale, type Renderer, type Scene } from 'phaser';

export interface Painter {
  /** Phaser's update phase. */
  compose(): void;
  /** Phaser's render phase. The canvas is not cleared first. */
  paint(context: CanvasRenderingContext2D): void;
}

export interface Screen {
  /** In canvas pixels. */
  resize(width: number, height: number): void;
  step(): void;
  destroy(): void;
}

/**
 * The whole scene is one game object. Phaser's own images save, transform and restore the context for each sprite,
 * which a slow PC cannot afford for several hundred that only ever need copying.
 */
class SpriteBatch extends GameObjects.GameObject {
  constructor(
    scene: Scene,
    private readonly painter: Painter,
  ) {
    super(scene, 'SpriteBatch');
  }

  renderCanvas({ currentContext }: Renderer.Canvas.CanvasRenderer): void {
    this.painter.paint(currentContext);
  }
}

function screenOf(game: Game): Screen {
  const step = (): void => game.step(performance.now(), 0);
  return {
    step,
    resize: (width, height) => void game.scale.resize(width, height),
    destroy: () => {
      game.destroy(true);
      // Phaser only acts on that in its next step.
      step();
    },
  };
}

export function openScreen(canvas: HTMLCanvasElement, parent: HTMLElement, painter: Painter): Promise<Screen> {
  return new Promise((resolve) => {
    const game: Game = new Game({
      type: CANVAS,
      canvas,
      banner: false,
      autoFocus: false,
      clearBeforeRender: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      scale: { parent, mode: Scale.NONE, width: 1, height: 1, expandParent: false },
      scene: {
        create(this: Scene): void {
          this.add.existing(new SpriteBatch(this, painter));
          // Phaser starts its loop after this returns.
          queueMicrotask(() => {
            game.loop.sleep();
            resolve(screenOf(game));
          });
        },
        update: () => painter.compose(),
      },
    });
  });
}
