/** The manual's chapters on learning from the factory. */
import { Fragment, type JSX } from 'preact';
import { GLOSSARY } from '../../games/factory/ui/terms/glossary';

export function Course(): JSX.Element {
  return (
    <>
      <p>
        There are twelve levels, and you can open any of them. The first guides you one control at a time. The next four
        hand you a whole factory. Six more each teach one idea, and the last brings them all together.
      </p>
      <p>Each level states its objective. These wait at the top left of the floor, before and during a run:</p>
      <dl>
        <dt>Text view</dt>
        <dd>
          The floor in words: every pile, worker and machine, why each thing waits, and how far apart the stations are.
        </dd>
        <dt>Data sheet</dt>
        <dd>
          The level’s times, rates and costs, to calculate from or to print. It also has past orders, as a chart and as
          a file for a spreadsheet. Your own orders follow the same pattern, with different luck.
        </dd>
        <dt>Lab</dt>
        <dd>Tests an idea on many runs before you commit to it.</dd>
        <dt>Hint</dt>
        <dd>One hint at a time. They cost nothing, but each gives away more than the last.</dd>
      </dl>
      <p>
        Some levels offer “Work it out first” above Start. Type the numbers that you have calculated, and the debrief
        marks them and shows the working.
      </p>
      <p>
        A word with a dotted underline explains itself when you point at it, tap it or reach it with <kbd>Tab</kbd>.{' '}
        <kbd>Esc</kbd> puts the explanation away.
      </p>
    </>
  );
}

export function Debrief(): JSX.Element {
  return (
    <>
      <p>
        When a run ends, the debrief says why it went as it did. The level’s card in the list leads back to your last
        one.
      </p>
      <ul>
        <li>
          <b>Findings.</b> At most three, each linked to its evidence: the bottleneck, what each lost order was waiting
          for, and the costliest waste.
        </li>
        <li>
          <b>Charts.</b> Cash, stock, work in process, throughput and lead times, each worker’s and machine’s time, and
          where the money went. You can lay an earlier attempt over them.
        </li>
        <li>
          <b>Little’s law,</b> with your run’s own numbers.
        </li>
        <li>
          <b>A replay</b> to scrub through, with your decisions marked.
        </li>
        <li>
          <b>Reflection questions,</b> a one-page report to print, and the series and the event log as CSV files.
        </li>
      </ul>
    </>
  );
}

export function Lab(): JSX.Element {
  return (
    <>
      <p>
        One run can be lucky. The lab plays a plan many times, from the start or from where your run now stands. It
        draws fresh luck, so it cannot show you your own run’s future.
      </p>
      <dl>
        <dt>Compare</dt>
        <dd>
          Change the plan, and both versions meet the same luck thirty times or more. If the 95% interval for the
          difference leaves out zero, the difference is real.
        </dd>
        <dt>Sweep</dt>
        <dd>
          Predict the best value of one decision, then see the score at each value. Where the textbook has a formula,
          its answer is drawn on the curve.
        </dd>
        <dt>Adopt</dt>
        <dd>Takes the better plan back to your factory.</dd>
      </dl>
    </>
  );
}

export function Glossary(): JSX.Element {
  return (
    <dl>
      {GLOSSARY.map(({ name, meaning }) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{meaning}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
