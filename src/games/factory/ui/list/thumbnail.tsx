import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { equipFactory } from '../../model/open-factory';
import type { Plant } from '../../model/plant';

/** Pixels. */
const SIZE = [420, 280] as const;

/** By level key. */
const drawn = new Map<string, string>();
/** Each takes a slow PC a moment, so they go one at a time, with the page answering in between. */
let queue: Promise<unknown> = Promise.resolve();

/** The level's floor with its default setup. The card is whole without it. */
export function Thumbnail({ levelKey, plant }: { levelKey: string; plant: Plant }): JSX.Element {
  const [image, setImage] = useState(drawn.get(levelKey));
  useEffect(() => {
    let wanted = !drawn.has(levelKey);
    async function draw(): Promise<void> {
      const { thumbnailOf } = await import('../../scene/thumbnail');
      await new Promise((resolve) => setTimeout(resolve));
      if (!wanted) return;
      drawn.set(levelKey, thumbnailOf(equipFactory(plant, plant.level.defaultPlan, 1), ...SIZE));
      setImage(drawn.get(levelKey));
    }
    queue = queue.then(draw).catch((error: unknown) => console.warn('A level could not be pictured.', error));
    return () => {
      wanted = false;
    };
  }, [levelKey, plant]);
  return image === undefined ? <div class="thumbnail" /> : <img class="thumbnail" src={image} alt="" />;
}
