import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, figure, percent } from '../../../../kit/format';
import { Scroller } from '../../../../kit/widgets/scroller';
import { blameFor, type Misses } from '../../analysis/debrief/blame';
import { describeCause } from '../../analysis/debrief/cause-words';
import { chiefCauses, momentOfStory } from '../../analysis/debrief/missed-orders';
import type { Plant } from '../../model/plant';
import type { Order } from '../../model/state';
import { MINUTE } from '../../model/time';
import { dayAndTime, goodsOf, orderName, span } from '../words';

/** Late orders shown before the table is opened out. Lost ones are always shown. */
const FIRST_FEW = 5;

function fate({ status, closedAt, dueAt }: Order): string {
  if (status === 'failed') return 'Lost';
  return closedAt === null ? 'Overdue at the end' : `${span((closedAt - dueAt) / MINUTE)} late`;
}

interface OrderTableProps {
  plant: Plant;
  misses: Misses;
  onPick: (at: number) => void;
}

/** Each lost or late order, and what it was waiting for. */
export function OrderTable({ plant, misses: { stories, lost, late }, onPick }: OrderTableProps): JSX.Element {
  const [all, setAll] = useState(false);
  const few = stories.filter(({ order }) => order.status === 'failed').length + FIRST_FEW;
  return (
    <>
      <Scroller label="Missed orders">
        <table class="debrief-table">
          <thead>
            <tr>
              <th scope="col">Order</th>
              <th scope="col">Outcome</th>
              <th scope="col">While open, it waited for</th>
            </tr>
          </thead>
          <tbody>
            {stories.slice(0, all ? undefined : few).map((story) => (
              <tr key={story.order.id}>
                <th scope="row">
                  <button
                    type="button"
                    class="link"
                    title="Show it in the replay"
                    onClick={() => onPick(momentOfStory(story))}
                  >
                    {orderName(story.order)}
                  </button>
                  <small>{goodsOf(plant, story.order)}</small>
                </th>
                <td>
                  {fate(story.order)}
                  <small>Due {dayAndTime(story.order.dueAt)}</small>
                </td>
                <td>
                  {chiefCauses(blameFor(plant, story.waits)).map(({ cause, share }, rank) => (
                    <div key={rank}>
                      {capitalised(describeCause(cause))} ({percent(share)})
                    </div>
                  ))}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {stories.length > few && (
        <button type="button" class="button small" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? 'Show fewer' : `Show all ${figure(stories.length)} orders`}
        </button>
      )}
      {lost + late > stories.length && (
        <p class="aside">Another {figure(lost + late - stories.length)} are not listed. The event log has them all.</p>
      )}
    </>
  );
}
