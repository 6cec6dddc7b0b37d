import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { distinctUntilChanged, map, type Observable } from 'rxjs';

/** Renders again only in a frame in which `digest` has changed, since a slow PC cannot afford it in all. */
export function useFigures(frame$: Observable<void>, digest: () => string): void {
  const [, setShown] = useState('');
  useLayoutEffect(() => {
    const following = frame$.pipe(map(digest), distinctUntilChanged()).subscribe(setShown);
    return () => following.unsubscribe();
  }, [frame$]);
}

/** One entry of a `dl`. */
export function Figure(props: { name: string; low?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <div class={props.low ? 'low' : undefined}>
      <dt>{props.name}</dt>
      <dd>{props.children}</dd>
    </div>
  );
}
