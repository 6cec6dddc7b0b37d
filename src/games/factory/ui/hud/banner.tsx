import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon';

export interface BannerProps {
  title: string;
  onClose?: () => void;
  children: ComponentChildren;
}

export function Banner({ title, onClose, children }: BannerProps): JSX.Element {
  return (
    <div class={onClose ? 'banner passing' : 'banner'}>
      <Icon name="warning" />
      <div>
        <strong role="alert">{title}</strong> {children}
      </div>
      {onClose && (
        <button type="button" class="link" onClick={onClose}>
          Dismiss
        </button>
      )}
    </div>
  );
}
