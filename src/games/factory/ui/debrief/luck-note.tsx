import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { luckOf, type Luck } from '../../analysis/debrief/luck';
import type { RunRecord } from '../../analysis/debrief/record';
import { Explained } from '../terms/explained';

const REASONS: Record<Luck, string> = {
  'ran-out-often': 'The stock ran out in many of its lead times, and the score was good all the same.',
  'thin-safety-stock': 'Your reorder point leaves little or no safety stock, and the score was good all the same.',
};

export function LuckNote({ record, onLab }: { record: RunRecord; onLab?: () => void }): JSX.Element | null {
  const luck = useMemo(() => luckOf(record), [record]);
  if (!luck) return null;
  return (
    <p class="note">
      <span>
        <b>This run was lucky.</b>{' '}
        <Explained text={`${REASONS[luck]} One run cannot judge a reorder point: the lab plays it over many.`} />{' '}
        {onLab && (
          <button type="button" class="link" onClick={onLab}>
            Test it in the lab
          </button>
        )}
      </span>
    </p>
  );
}
