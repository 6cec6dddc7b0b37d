import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../widgets/icon';
import './share.css';

/** A caution, or with `alarm`, something that has just failed. */
export function ShareNote({ alarm, children }: { alarm?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <div class={alarm ? 'share-note share-alarm' : 'share-note'} role={alarm ? 'alert' : undefined}>
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}
