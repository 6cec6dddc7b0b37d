import type { JSX } from 'preact';
import { Stepper, type StepperProps } from '../../../../kit/widgets/stepper';
import { Note } from '../bits';
import { useDesk } from '../desk';

/** The plan's warnings that a control could mend. They stand below it, so that it never moves from under the pointer. */
export function WarningsAt({ control }: { control: string }): JSX.Element {
  const notes = useDesk().warnings.flatMap(({ text, remedy, orElse }) => {
    const remedies = [remedy, orElse];
    if (!remedies.some((one) => one?.control === control)) return [];
    return <Note key={text} advice={{ text, remedy: remedies.find((one) => one && one.control !== control) }} />;
  });
  return <>{notes}</>;
}

/** One number of the plan. */
export function Field(props: StepperProps & { control: string }): JSX.Element {
  const { phase } = useDesk();
  return (
    <>
      <Stepper {...props} eager={phase === 'setup'} />
      <WarningsAt control={props.control} />
    </>
  );
}
