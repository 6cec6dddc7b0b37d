/** Short notes that follow a guided level's first order, each with one of the game's controls to try. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, money } from '../../../../kit/format';
import type { KeysPort } from '../../../../kit/ports';
import { Icon } from '../../../../kit/widgets/icon';
import { STAGES, firstOrderStage, type Stage } from '../../analysis/course/first-order';
import { purchasesOf } from '../../model/controls';
import type { Factory } from '../../model/state';
import { useDesk } from '../desk';
import { Explained } from '../terms/explained';
import { goodsOf } from '../words';
import './coach.css';

/** By then the student needs no more telling. */
const LAST_SHIPMENT_COACHED = 2;

function noteOn(stage: Stage, { plant, state }: Factory, keys: KeysPort): [news: string, tip: string] {
  const bought = purchasesOf(plant).at(0)?.dock.part.plural ?? 'parts';
  const product = plant.orderedParts.at(0)?.plural ?? 'goods';
  switch (stage) {
    case 'buy':
      return [
        `Your factory has ordered ${bought}, and waits out the supplier’s lead time.`,
        'A customer is waiting: the Orders tab says for what.',
      ];
    case 'move':
      return [
        `The ${bought} have come. A worker takes them to where they are needed.`,
        `Need time to look? Press Pause in the top bar${keys.label('pause') && `, or ${keys.label('pause')}`}.`,
      ];
    case 'make':
      return [
        `The ${bought} are being made into ${product}.`,
        'Pick a worker or a machine under Inspect, or on the floor.',
      ];
    case 'ship':
      return [
        `Finished ${product} go to dispatch. The truck is loaded once the whole order is there.`,
        'Watch your cash: the customer pays as it leaves.',
      ];
    default: {
      const order = state.book.orders.find(({ status }) => status === 'shipped')!;
      return [
        `First order shipped! You earned ${money(order.quantity * plant.parts[order.part].price)} for ${goodsOf(plant, order)}.`,
        'Press Faster (+) in the top bar, or Run to end.',
      ];
    }
  }
}

export function CoachNotes(): JSX.Element | null {
  const { factory, state, ports } = useDesk();
  const [closed, setClosed] = useState(false);
  if (closed || state.book.shipped > LAST_SHIPMENT_COACHED) return null;
  const stage = firstOrderStage(factory);
  const [news, tip] = noteOn(stage, factory, ports.keys);
  return (
    <section class="coach" aria-label="Coach" data-stage={stage}>
      <div class="coach-head">
        <ol>
          {STAGES.slice(0, -1).map((one, index) => (
            <li key={one} aria-current={one === stage && 'step'}>
              {index < STAGES.indexOf(stage) && <Icon name="check" />}
              {capitalised(one)}
            </li>
          ))}
        </ol>
        <button type="button" class="dialog-close" aria-label="Close the coach" onClick={() => setClosed(true)}>
          <Icon name="close" />
        </button>
      </div>
      <div role="status">
        <p>
          <Explained text={news} />
        </p>
        <p class="coach-tip">{tip}</p>
      </div>
    </section>
  );
}
