import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../../../../kit/widgets/icon';

/** Says so while the last control beside it is below the fold. */
export function MoreBelow(): JSX.Element {
  const cue = useRef<HTMLDivElement>(null);
  const [below, setBelow] = useState(false);
  useEffect(() => {
    const last = [...(cue.current?.parentElement?.querySelectorAll('.stepper') ?? [])].at(-1);
    if (!last) return undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { boundingClientRect: box, rootBounds } of entries) setBelow(box.bottom > (rootBounds?.bottom ?? 0));
      },
      { root: last.closest('[role=tabpanel]'), threshold: [0, 1] },
    );
    observer.observe(last);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={cue} class="more-below" aria-hidden="true">
      {below && (
        <span>
          <Icon name="down" /> More to decide below
        </span>
      )}
    </div>
  );
}
