import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../kit/message-of';
import type { GamePorts } from '../../../kit/ports';
import { Dialog } from '../../../kit/widgets/dialog';
import type { Plan } from '../model/format/plan-schema';
import { routeOf } from '../ui/routes';
import { adopt, type Adoption, type Choice } from './adopt';
import type { Origin, Subject } from './subject';

export interface Adopting {
  adoptPlan: (plan: Plan) => void;
  /** Whatever has to be asked or said first. */
  dialog: JSX.Element | undefined;
}

function action(label: string, onClick: () => void, look: string = ''): JSX.Element {
  return (
    <button key={label} type="button" class={`button ${look}`} onClick={onClick}>
      {label}
    </button>
  );
}

export function useAdoption(ports: GamePorts, subject: Subject, origin: Origin): Adopting {
  const [pending, setPending] = useState<Adoption & { plan: Plan }>();
  const close = (): void => setPending(undefined);
  const toFactory = (): void => ports.navigation.go(routeOf(subject.entry.key));

  function adoptPlan(plan: Plan, choice?: Choice): void {
    close();
    adopt(ports, subject, origin, plan, choice).then(
      (adoption) => (adoption.kind === 'adopted' ? toFactory() : setPending({ ...adoption, plan })),
      (error: unknown) =>
        setPending({ kind: 'refused', why: `Your saved run cannot be opened. ${messageOf(error)}`, plan }),
    );
  }

  function dialogFor(adoption: Adoption, plan: Plan): JSX.Element {
    if (adoption.kind === 'refused') {
      return (
        <Dialog title="This plan cannot be adopted" onClose={close} actions={action('OK', close, 'primary')}>
          <p>{adoption.why} Nothing has been changed.</p>
        </Dialog>
      );
    }
    if (adoption.kind === 'not-stored') {
      return (
        <Dialog
          title="Adopted, but not saved"
          onClose={toFactory}
          actions={action('To the factory', toFactory, 'primary')}
        >
          <p>{adoption.why} You can play on with the new plan, but it will be lost if you leave the factory.</p>
        </Dialog>
      );
    }
    const mayRestart = !subject.entry.homework;
    const actions = [
      action('Cancel', close),
      mayRestart && action('Restart', () => adoptPlan(plan, 'restart'), 'danger'),
      action('Change the run', () => adoptPlan(plan, 'change-run'), 'primary'),
    ];
    return (
      <Dialog title="You have a run in progress" onClose={close} actions={actions}>
        <p>This plan was not tested from where your run now stands.</p>
        <p>
          <b>Change the run</b> takes it up from now, and pays for any hiring and buying.{' '}
          {mayRestart ? (
            <>
              <b>Restart</b> throws the run away, and sets up a new one with this plan.
            </>
          ) : (
            'Homework cannot be restarted in mid-run.'
          )}
        </p>
      </Dialog>
    );
  }

  return { adoptPlan: (plan) => adoptPlan(plan), dialog: pending && dialogFor(pending, pending.plan) };
}
