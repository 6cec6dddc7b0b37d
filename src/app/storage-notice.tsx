import type { JSX } from 'preact';
import { useValue } from '../kit/use-value';
import { Icon } from '../kit/widgets/icon';
import { onDemand } from '../kit/widgets/on-demand';
import type { Services } from './services';

const MemoryNotice = onDemand(async () => (await import('./frame/memory-notice')).MemoryNotice);

/** A strip above the game, which takes its own room and so covers nothing. */
export function StorageNotice({ services }: { services: Services }): JSX.Element | null {
  const status = useValue(services.store.status$);
  if (status === 'durable') return null;
  if (status === 'memory') return <MemoryNotice services={services} />;
  return (
    <div class="storage-notice" role="alert">
      <Icon name="warning" />
      <span>A newer version of Shopfloor has been opened on this PC. Nothing more is kept until you reload.</span>
      <button type="button" class="button small" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  );
}
