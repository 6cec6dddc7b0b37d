import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { equipFactory } from '../../model/open-factory';
import type { Plant } from '../../model/plant';

/** Pixels. */
const SIZE = [420, 240] as const;

/** By level key. */
const drawn = new Map<string, string>();
/** Each takes a slow PC a moment, so they go one at a time, with the page answering in between. */
let queue: Promise<unknown> = Promise.resolve();

/** The level's floor with its default setup, drawn once it scrolls into view. The card is whole without it. */
export function Thumbnail({ levelKey, plant }: { levelKey: string; plant: Plant }): JSX.Element {
  const [image, setImage] = useState(drawn.get(levelKey));
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!frame.current) return undefined;
    let wanted = false;
    async function draw(): Promise<void> {
      const { thumbnailOf } = await import('../../scene/thumbnail');
      await new Promise((resolve) => setTimeout(resolve));
      if (!wanted || drawn.has(levelKey)) return;
      drawn.set(levelKey, thumbnailOf(equipFactory(plant, plant.level.defaultPlan, 1), ...SIZE));
      setImage(drawn.get(levelKey));
    }
    const observer = new IntersectionObserver((changes) => {
      wanted = changes.at(-1)!.isIntersecting;
      if (wanted)
        queue = queue.then(draw).catch((error: unknown) => console.warn('A level could not be pictured.', error));
    });
    observer.observe(frame.current);
    return () => {
      wanted = false;
      observer.disconnect();
    };
  }, [levelKey, plant]);
  return image === undefined ? <div ref={frame} class="thumbnail" /> : <img class="thumbnail" src={image} alt="" />;
}
