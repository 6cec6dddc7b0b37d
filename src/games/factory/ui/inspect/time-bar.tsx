import type { JSX } from 'preact';
import { percent } from '../../../../kit/format';

const TONES = { Working: 'green', Broken: 'red', Service: 'amber', Idle: 'grey' };

/** Where a worker's or an asset's time went. Whatever `spent` leaves of `total` was idle. */
export function TimeBar({ total, spent }: { total: number; spent: [keyof typeof TONES, number][] }): JSX.Element {
  const idle = total > 0 ? spent.reduce((left, [, ms]) => left - ms, total) / total : 1;
  const shares = spent.map(([name, ms]) => ({ name, share: total > 0 ? ms / total : 0 }));
  shares.push({ name: 'Idle', share: idle });
  return (
    <>
      <h3>Where the time went</h3>
      <div class="time-bar" aria-hidden="true">
        {shares.map(({ name, share }) => (
          <span key={name} class={TONES[name]} style={{ width: percent(share) }} />
        ))}
      </div>
      <ul class="time-key">
        {shares.map(({ name, share }) => (
          <li key={name}>
            <span class={TONES[name]} /> {name} {percent(share)}
          </li>
        ))}
      </ul>
    </>
  );
}
