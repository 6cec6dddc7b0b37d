/** What the player must not miss, whichever panel is open. */
import type { JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon';
import { planControls } from '../../analysis/course/plan-controls';
import { shortRunway } from '../../analysis/runway';
import { deadlockOf } from '../../analysis/deadlock';
import { RemedyLink } from '../bits';
import { useDesk } from '../desk';
import { countdown } from '../words';
import { Banner } from './banner';

/** More would hide the floor, and mending these brings up the next. */
const LINKS_SHOWN = 4;

export function RunBanners(): JSX.Element {
  const { session, factory, plant, standings, troubles, phase } = useDesk();
  const running = phase === 'running';
  const runway = running ? shortRunway(factory) : undefined;
  const deadlock = running ? deadlockOf(factory, standings) : [];
  const stop = running && deadlock.length === 0 ? troubles.find(({ lasting }) => lasting) : undefined;
  const saving = planControls(plant).find(({ open, step }) => open && (step === 'resources' || step === 'buying'));
  return (
    <>
      {running && session.paused$.value && (
        <button type="button" class="paused" onClick={() => session.resume()}>
          <Icon name="play" /> Paused: continue
        </button>
      )}
      {runway !== undefined && (
        <Banner title="Cash is running out.">
          It lasts {countdown(runway)} at present costs. Ship an order, or spend less.{' '}
          <RemedyLink remedy={saving && { label: 'Cut costs', step: saving.step, control: saving.key }} />
        </Banner>
      )}
      {deadlock.length > 0 && (
        <Banner title="Deadlock.">
          Nothing here will move until you act.
          <ul>
            {deadlock.slice(0, LINKS_SHOWN).map(({ text, remedy }) => (
              <li key={text}>
                {text}. <RemedyLink remedy={remedy} />
              </li>
            ))}
          </ul>
        </Banner>
      )}
      {stop && (
        <Banner title={`${stop.text}.`}>
          <RemedyLink remedy={stop.remedy} />
        </Banner>
      )}
    </>
  );
}
