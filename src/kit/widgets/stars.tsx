import type { JSX } from 'preact';
import { Icon } from './icon';
import './stars.css';

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${count} of 3 stars`}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= count ? 'earned' : undefined}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
