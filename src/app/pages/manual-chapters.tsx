import type { JSX } from 'preact';
import { Keyboard, ScreenReader } from './manual-access';
import { BreakRoom } from './manual-break';
import { Editor } from './manual-editor';
import { Homework } from './manual-homework';
import { Account, CourseSite } from './manual-school';
import { Course, Debrief, Glossary, Lab } from './manual-study';

function Goal(): JSX.Element {
  return (
    <>
      <p>
        You run a small factory. Customers send orders, each with a due time. Buy parts, make the product and ship it,
        at the lowest cost you can.
      </p>
      <p>
        <b>You win</b> by lasting until every order has shipped or failed, or until the level’s time is up.{' '}
        <b>You lose</b> if your cash runs out, or if more orders fail than the level allows.
      </p>
      <p>
        Your <b>score</b> is your profit plus the closing value of the machines, equipment and stock that you still own.
        So selling up just before the end gains nothing. Higher scores earn up to three stars.
      </p>
    </>
  );
}

function Flow(): JSX.Element {
  return (
    <>
      <p>Four kinds of activity run side by side. Each starts by itself as soon as it has all that it needs.</p>
      <dl>
        <dt>Purchase</dt>
        <dd>
          Orders parts from a supplier. It needs cash, and room at receiving for the whole lot. You pay at once, and the
          lot comes after the lead time.
        </dd>
        <dt>Transport</dt>
        <dd>
          Moves one full load between two stations. It needs the parts, room at the far end, a free worker and free
          equipment, such as a trolley. Loads to dispatch are cut to what open orders still lack.
        </dd>
        <dt>Operation</dt>
        <dd>
          Turns parts into something new, a batch at a time. It needs the inputs for the whole batch, room for the
          output, a free machine and a free worker.
        </dd>
        <dt>Shipping</dt>
        <dd>
          Loads the order that is due first for each product, once all of it is at dispatch. It needs no worker. The
          customer pays when loading ends.
        </dd>
      </dl>
    </>
  );
}

function Setup(): JSX.Element {
  return (
    <>
      <p>
        Before the clock starts you make a plan, in up to six steps. A level shows only the controls that it needs, and
        lists the rest under <b>Already set up</b>. <b>Default setup</b> fills in every step: try it first, then try to
        beat it.
      </p>
      <ol>
        <li>
          <b>Resources.</b> Hire workers, and buy machines and equipment. A handler moves parts, an operator runs
          machines, and a versatile worker does both.
        </li>
        <li>
          <b>Storage slots.</b> Rent space in each storage. A slot holds one kind of part, and you pay for it even when
          it is empty.
        </li>
        <li>
          <b>Unit loads.</b> Choose how many parts go on each trip. Big loads save trips, but nothing moves until a
          whole load is ready and has room to land.
        </li>
        <li>
          <b>Reorder points and quantities.</b> When the stock at receiving, plus what is on order, is at or below the
          reorder point, you buy that quantity again. Leave enough to last until the lot arrives. Big lots may be
          cheaper, but tie up cash.
        </li>
        <li>
          <b>Who does what.</b> Give each worker their activities. An activity that nobody may do never runs.
        </li>
        <li>
          <b>Priorities.</b> When two activities want the same worker, trolley or parts, the higher one goes first. This
          step is optional.
        </li>
      </ol>
    </>
  );
}

function Running(): JSX.Element {
  return (
    <>
      <p>
        At 1×, a factory minute takes a second. Pause or change speed whenever you like: the speed never changes the
        result. These tabs sit beside the floor.
      </p>
      <dl>
        <dt>Inspect</dt>
        <dd>The details of whatever you picked, and why it is stuck if it is.</dd>
        <dt>Plan</dt>
        <dd>
          Your decisions, all open to change. Work under way ends on its old terms, and a busy worker or machine that
          you let go leaves when next free.
        </dd>
        <dt>Flow</dt>
        <dd>
          A chart of the process with its stock: squares for stations, triangles for storage, circles for operations.
        </dd>
        <dt>Charts</dt>
        <dd>
          Cash, stock, work in process, throughput and lead times so far, and how each worker and machine has spent the
          time.
        </dd>
        <dt>Orders</dt>
        <dd>What customers want, and when.</dd>
        <dt>Money</dt>
        <dd>What you have earned and spent.</dd>
        <dt>Log</dt>
        <dd>What has happened so far.</dd>
      </dl>
      <p>
        The run is saved on this PC as you play, so a reload picks it up again. If the browser keeps nothing, a notice
        says so.
      </p>
    </>
  );
}

function Costs(): JSX.Element {
  return (
    <ul>
      <li>
        <b>All the time:</b> overhead, wages (busy or idle), rented slots, and a holding cost on stock.
      </li>
      <li>
        <b>While they work:</b> machines and equipment have a running cost, and may lose resale value.
      </li>
      <li>
        <b>Each time:</b> hiring, firing, a purchase or a service.
      </li>
      <li>
        <b>When you are late:</b> an order may cost you for each hour past its due time. If loading has not begun when
        the customer stops waiting, the order fails, and there may be a penalty.
      </li>
    </ul>
  );
}

function Trouble(): JSX.Element {
  return (
    <dl>
      <dt>A pile grows</dt>
      <dd>
        The step after it is a bottleneck. Add a machine or a worker there, or raise its priority. Speeding up other
        steps will not help.
      </dd>
      <dt>No parts</dt>
      <dd>
        Look upstream. Raise the reorder point or pick a better supplier: some deliver late, and faulty parts are
        scrapped on arrival.
      </dd>
      <dt>No room</dt>
      <dd>Parts on their way take up room too. Rent more slots, or use a smaller load, batch or lot.</dd>
      <dt>A breakdown</dt>
      <dd>
        The work and its worker wait for the repair. A service costs money and time, but makes the machine as good as
        new.
      </dd>
      <dt>A deadlock</dt>
      <dd>
        Activities are waiting for each other, as when one part fills a storage that its partner needs. Rent more slots,
        or cap how much of that part may be brought in.
      </dd>
    </dl>
  );
}

export const CHAPTERS: readonly { title: string; Text: () => JSX.Element }[] = [
  { title: 'Your goal', Text: Goal },
  { title: 'The course', Text: Course },
  { title: 'How parts flow', Text: Flow },
  { title: 'Setting up', Text: Setup },
  { title: 'While it runs', Text: Running },
  { title: 'What costs money', Text: Costs },
  { title: 'When it is stuck', Text: Trouble },
  { title: 'The debrief', Text: Debrief },
  { title: 'The lab', Text: Lab },
  { title: 'The editor', Text: Editor },
  { title: 'Homework', Text: Homework },
  { title: 'Your account', Text: Account },
  { title: 'In a course site', Text: CourseSite },
  { title: 'The break room', Text: BreakRoom },
  { title: 'By keyboard', Text: Keyboard },
  { title: 'With a screen reader', Text: ScreenReader },
  { title: 'Glossary', Text: Glossary },
];
