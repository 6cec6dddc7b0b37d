/** Setup for a student who has read nothing: one control at a time, beside the floor. */
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { takeFocus } from '../../../../kit/focus';
import { figure, money } from '../../../../kit/format';
import { Icon } from '../../../../kit/widgets/icon';
import { keepInView } from '../../../../kit/widgets/reveal';
import { stillToDo } from '../../analysis/checklist';
import { isTaken, stepReached, type GuideStep } from '../../analysis/course/guide';
import { openingCost } from '../../model/plan';
import type { FloorLabel } from '../../scene/floor-view';
import { useDesk } from '../desk';
import { STEPS, stepTitle } from '../plan/plan-panel';
import { SpotlightContext } from '../plan/shown';
import { Explained } from '../terms/explained';
import { keyHelp } from '../text/key-help';
import { keyed } from '../words';
import { effectOf } from './guide-effect';
import { Objective } from './objective';
import './coach.css';

export interface GuidedSetupProps {
  steps: GuideStep[];
  /** Marks on the floor what the step has changed. */
  onEffect: (label: FloorLabel | undefined) => void;
  onStart: () => void;
  /** Hands over to the whole plan. */
  onLeave: () => void;
}

function StepControl({ step: { control, least, most } }: { step: GuideStep }): JSX.Element {
  const { Controls } = STEPS[control.step];
  return (
    <SpotlightContext.Provider value={{ key: control.key, least, most }}>
      <div class="guide-control">
        <Controls />
      </div>
    </SpotlightContext.Provider>
  );
}

function promptOf({ least = 0, most }: GuideStep): string {
  if (least <= 1) return 'Use the Raise button (+), or type a number.';
  const range = most === undefined ? `${figure(least)} or more` : `from ${figure(least)} to ${figure(most)}`;
  return `Use the Raise button (+), or type a number: choose ${range}.`;
}

export function GuidedSetup({ steps, onEffect, onStart, onLeave }: GuidedSetupProps): JSX.Element {
  const { session, factory, plant, plan, warnings, ports } = useDesk();
  const [place, setPlace] = useState(() => stepReached(steps, plan));
  const step = steps.at(place);
  const taken = !step || isTaken(step, plan);
  const effect = step && taken ? effectOf(factory, step, plan) : undefined;
  const ready = warnings.length === 0 && Object.values(stillToDo(plant, plan)).flat().length === 0;
  const tellsKeys = place === 0 || !step;

  useEffect(() => {
    onEffect(effect);
    return () => onEffect(undefined);
  }, [factory, place]);

  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    keepInView(heading.current!);
    takeFocus(heading.current);
  }, [place]);

  function applyDefault(): void {
    session.draft(plant.level.defaultPlan);
    setPlace(steps.length);
  }

  return (
    <aside class="side guide" aria-label="Guide">
      <div class="guide-body">
        {place === 0 && <Objective level={plant.level} />}
        <div class="guide-progress" aria-hidden="true">
          {steps.map((_, index) => (
            <span key={index} class={index < place || (index === place && taken) ? 'done' : undefined} />
          ))}
        </div>
        <h2 ref={heading} tabIndex={-1} aria-describedby={tellsKeys ? 'guide-text guide-keys' : 'guide-text'}>
          <small>{step ? `Step ${place + 1} of ${steps.length}` : 'All steps done'}</small>{' '}
          {step ? (step.title ?? stepTitle(plant, step.control.step)) : 'Open the doors'}
        </h2>
        {step ? (
          <>
            <p id="guide-text">
              <Explained text={step.text} />
            </p>
            <div key={place} class={taken ? undefined : 'beckoning'}>
              <StepControl step={step} />
            </div>
            <p id="guide-status" class={taken ? 'guide-status done' : 'guide-status'} role="status">
              {effect && <Icon name="check" />} {taken ? effect?.text : promptOf(step)}
            </p>
          </>
        ) : (
          <p id="guide-text">
            {ready
              ? `Your factory is ready, for ${money(openingCost(plant, plan))}. Press Start and it runs by itself. Notes here will follow your first order.`
              : 'There is more to decide before you can start. It is all in the plan.'}
          </p>
        )}
        {tellsKeys && (
          <p id="guide-keys" class="aside">
            {keyed('Text view', ports.keys.label('text-view'))} gives the floor in words.
            {!step && ` With a screen reader: ${keyHelp(ports.keys)}`}
          </p>
        )}
      </div>
      <div class="setup-footer">
        <div class="guide-buttons">
          <button
            type="button"
            class="button primary"
            aria-disabled={!taken}
            aria-describedby={taken ? undefined : 'guide-status'}
            onClick={step ? () => taken && setPlace(place + 1) : ready ? onStart : onLeave}
          >
            {!step && ready && <Icon name="play" />}
            {step ? 'Next' : ready ? 'Start' : 'Open the plan'}
          </button>
          <button type="button" class="button" disabled={place === 0} onClick={() => setPlace(place - 1)}>
            Back
          </button>
        </div>
        <div class="plan-tools">
          <button type="button" class="link" onClick={applyDefault}>
            Default setup
          </button>
          <button type="button" class="link" onClick={onLeave}>
            Skip the guide
          </button>
        </div>
      </div>
    </aside>
  );
}
