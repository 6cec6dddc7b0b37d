import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { fromEvent } from 'rxjs';
import { messageOf } from '../../../kit/message-of';
import type { GamePorts, GameProps } from '../../../kit/ports';
import type { Plan } from '../model/format/plan-schema';
import { routeOf } from '../ui/routes';
import { LabFrame } from './lab-frame';
import { openSubject, type Origin, type Subject } from './subject';
import { Workshop } from './workshop';

function OpenLab({ subject, ports }: { subject: Subject; ports: GamePorts }): JSX.Element {
  const { origins, plant, back } = subject;
  const [chosen, setChosen] = useState(origins[0]);
  const [plans, setPlans] = useState(new Map<Origin, Plan>());
  const [tab, setTab] = useState<string>();
  const start = origins.find(({ moment }) => !moment);
  const startButton = useRef<HTMLButtonElement>(null);
  const setPlan = (origin: Origin, plan: Plan): void => setPlans((last) => new Map(last).set(origin, plan));

  function tryFromStart(plan: Plan): void {
    if (!start) return;
    setPlan(start, plan);
    setChosen(start);
    startButton.current?.focus();
  }

  useEffect(() => {
    if (ports.progress.durable || origins[0].liveRun === undefined) return undefined;
    // Where nothing is kept, closing the page loses the paused run.
    const closing = fromEvent(window, 'beforeunload').subscribe((event) => event.preventDefault());
    return () => closing.unsubscribe();
  }, [ports, origins]);

  const forks = origins.length > 1 && (
    <div class="lab-forks" role="group" aria-label="Where to fork">
      {origins.map((origin) => (
        <button
          key={origin.name}
          ref={origin === start ? startButton : undefined}
          type="button"
          class={origin === chosen ? 'bar-button wordy lit' : 'bar-button wordy'}
          aria-pressed={origin === chosen}
          onClick={() => setChosen(origin)}
        >
          {origin.name}
        </button>
      ))}
    </div>
  );
  return (
    <LabFrame ports={ports} back={back} title={plant.level.title} tools={forks}>
      {origins.map((origin) => (
        <Workshop
          key={origin.name}
          subject={subject}
          origin={origin}
          ports={ports}
          shown={origin === chosen}
          plan={plans.get(origin) ?? origin.plan}
          setPlan={(plan) => setPlan(origin, plan)}
          tryFromStart={origin.moment && tryFromStart}
          tab={tab}
          onTab={setTab}
        />
      ))}
    </LabFrame>
  );
}

export function LabScreen({ path, ports }: GameProps): JSX.Element {
  const [{ subject, failure }, setOpening] = useState<{ subject?: Subject | 'estimates first'; failure?: string }>({});
  useEffect(() => {
    openSubject(ports, path).then(
      (opened) => setOpening({ subject: opened }),
      (error: unknown) => setOpening({ failure: messageOf(error) }),
    );
  }, [ports, path]);

  if (subject === 'estimates first') {
    return (
      <LabFrame ports={ports} back={{ label: 'To the factory', route: routeOf(path[0]) }}>
        <main class="factory notice">
          <div>
            <h2>Work it out first</h2>
            <p>
              This homework asks for estimates from the data sheet. The lab opens for this level once you have given
              them and started your first attempt.
            </p>
          </div>
        </main>
      </LabFrame>
    );
  }
  if (subject) return <OpenLab subject={subject} ports={ports} />;
  if (failure === undefined) return <div class="factory notice" />;
  return (
    <LabFrame ports={ports} back={{ label: 'All levels', route: '/lab' }}>
      <main class="factory notice">
        <div>
          <h2>The lab cannot open this</h2>
          <p>{failure}</p>
        </div>
      </main>
    </LabFrame>
  );
}
