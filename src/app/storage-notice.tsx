import type { JSX } from 'preact';
import { Icon } from '../kit/widgets/icon';
import type { Services } from './services';
import { useValue } from './use-value';

/** A strip above the game, which takes its own room and so covers nothing. */
export function StorageNotice({ services: { store } }: { services: Services }): JSX.Element | null {
  const status = useValue(store.status$);
  if (status === 'durable') return null;
  return (
    <div class="storage-notice" role="alert">
      <Icon name="warning" />
      {status === 'memory' ? (
        <span>Nothing is kept on this PC: the browser’s storage is unavailable. Progress ends with this page.</span>
      ) : (
        <>
          <span>A newer version of Shopfloor has been opened on this PC. Nothing more is kept until you reload.</span>
          <button type="button" class="button small" onClick={() => location.reload()}>
            Reload
          </button>
        </>
      )}
    </div>
  );
}
