/** Where a level's link leads: what the level is, or why it cannot be played. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { counted, roundMoney } from '../../../../kit/format';
import { messageOf } from '../../../../kit/message-of';
import type { GamePorts } from '../../../../kit/ports';
import { FaultList } from '../../../../kit/reading/faults-dialog';
import { ShareNote } from '../../../../kit/share/share-note';
import { Icon } from '../../../../kit/widgets/icon';
import { useHeading } from '../../../../kit/widgets/use-heading';
import { buildPlant } from '../../model/build-plant';
import type { Level } from '../../model/format/level-schema';
import { LIMITS } from '../../model/format/limits';
import { campaign } from '../catalogue';
import { Notice } from '../notice';
import { copyRoute, dataSheetRoute, routeOf } from '../routes';
import { About, titleOf } from './level-card';
import { Thumbnail } from './thumbnail';
import { fullyChecked, openPack, type HashedEntry } from './unlisted';
import './list.css';

interface OfferProps {
  entry: HashedEntry;
  level: Level;
  ports: GamePorts;
}

function Offer({ entry, level, ports }: OfferProps): JSX.Element {
  const { key, hash, text } = entry;
  const { progress, navigation, sharing } = ports;
  const plant = useMemo(() => buildPlant(level), [level]);
  const heading = useHeading(level.title);
  const [{ kept, problem }, setKeeping] = useState<{ kept?: true; problem?: string }>({});
  useEffect(() => {
    progress.putLevel({ hash, text, imported: true }).then(
      () => setKeeping({ kept: true }),
      (error: unknown) => setKeeping({ problem: messageOf(error) }),
    );
  }, [progress, hash, text]);
  const go = (route: string) => (): void => navigation.go(route);
  const facts = [counted(plant.stations.length, 'station'), counted(plant.orderCount, 'order')];

  return (
    <div class="factory bar-page">
      <header>
        <button type="button" class="bar-button wordy" onClick={go('/factory')}>
          <Icon name="back" /> All levels
        </button>
        <h1 ref={heading} tabIndex={-1}>
          A level has been shared with you
        </h1>
      </header>
      <main>
        <div class="shared-level">
          <Thumbnail levelKey={key} plant={plant} />
          <div class="share-stack">
            <h2>{titleOf(entry)}</h2>
            <About plant={plant} />
            <b>{[...facts, `${roundMoney(level.cash)} to start`].join(' · ')}</b>
            <div class="share-row">
              <button type="button" class="button primary" onClick={go(routeOf(key))}>
                <Icon name="play" /> Play
              </button>
              <button type="button" class="button" onClick={go(copyRoute(key))}>
                <Icon name="wrench" /> Edit a copy
              </button>
              <button type="button" class="link" onClick={go(dataSheetRoute(key))}>
                Data sheet
              </button>
            </div>
            <small role="status">
              {kept &&
                (progress.durable
                  ? 'It is now in your list of levels.'
                  : 'It is in your list until you close this page.')}
              {kept &&
                sharing.packaged &&
                campaign().every((one) => one.key !== key) &&
                ' It does not count towards your score.'}
            </small>
            {problem !== undefined && <ShareNote alarm>You can play it, but keep its link. {problem}</ShareNote>}
          </div>
        </div>
      </main>
    </div>
  );
}

export function SharedScreen({ packed, ports }: { packed: string; ports: GamePorts }): JSX.Element {
  const entry = useMemo(() => fullyChecked(openPack(packed, LIMITS.fileBytes)), [packed]);
  const { reading, text } = entry;
  if (reading.ok) return <Offer entry={entry} level={reading.value} ports={ports} />;
  if (text === '') {
    return (
      <Notice title="This link cannot be opened" why={<p>{reading.faults[0].message}</p>} levelKey="" ports={ports} />
    );
  }
  const why = (
    <>
      <p>The link arrived whole, but its level cannot be played. Show these to whoever made it.</p>
      <FaultList faults={reading.faults} />
    </>
  );
  return <Notice title="This level has faults" why={why} levelKey="" ports={ports} />;
}
