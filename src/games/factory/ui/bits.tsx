/** Small pieces that several panels use. */
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../../kit/widgets/icon';
import type { Advice } from '../analysis/advice';
import { usableAdvice, usableRemedy } from '../analysis/course/plan-controls';
import type { Subject } from '../scene/floor-view';
import { useDesk } from './desk';
import { Explained } from './terms/explained';

export function RemedyLink(props: Pick<Advice, 'remedy'>): JSX.Element | null {
  const { plant, mend, phase } = useDesk();
  const remedy = usableRemedy(plant, props.remedy);
  if (!remedy || phase === 'ended') return null;
  return (
    <button type="button" class="link" onClick={() => mend(remedy)}>
      {remedy.label}
    </button>
  );
}

export function Note({ advice, alarm }: { advice: Advice; alarm?: boolean }): JSX.Element {
  const { text, remedy, orElse } = usableAdvice(useDesk().plant, advice);
  return (
    <p class={alarm ? 'note alarm' : 'note'}>
      <Icon name="warning" />
      <span>
        {text.replace(/\.?$/, '.')} <RemedyLink remedy={remedy} />
        {orElse && ' · '}
        <RemedyLink remedy={orElse} />
      </span>
    </p>
  );
}

export function SubjectLink({ children, ...subject }: Subject & { children: ComponentChildren }): JSX.Element {
  const { inspect } = useDesk();
  return (
    <button type="button" class="link" onClick={() => inspect(subject)}>
      {children}
    </button>
  );
}

export type Fact = [name: ComponentChildren, value: ComponentChildren] | false | undefined;

export function Facts({ title, rows }: { title?: string; rows: Fact[] }): JSX.Element | null {
  const shown = rows.filter((row) => Array.isArray(row));
  if (shown.length === 0) return null;
  return (
    <>
      {title !== undefined && <h3>{title}</h3>}
      <dl class="facts">
        {shown.map(([name, value], row) => (
          <div key={row}>
            <dt>{typeof name === 'string' ? <Explained text={name} /> : name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** A bar that only repeats a figure written beside it. */
export function Meter({
  share,
  tone = 'blue',
}: {
  share: number;
  tone?: 'blue' | 'green' | 'amber' | 'red';
}): JSX.Element {
  return (
    <span class={`meter ${tone}`} aria-hidden="true">
      <span style={{ width: `${Math.round(Math.min(1, share || 0) * 100)}%` }} />
    </span>
  );
}
