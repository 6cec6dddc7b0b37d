import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { Stepper, type StepperProps } from '../../../../kit/widgets/stepper';
import { Note } from '../bits';
import { useDesk } from '../desk';
import { Explained } from '../terms/explained';
import { SpotlightContext, useShown } from './shown';

/** The plan's warnings that a control could mend. They stand below it, so that it never moves from under the pointer. */
export function WarningsAt({ control }: { control: string }): JSX.Element {
  const notes = useDesk().warnings.flatMap(({ text, remedy, orElse }) => {
    const remedies = [remedy, orElse];
    if (!remedies.some((one) => one?.control === control)) return [];
    return <Note key={text} advice={{ text, remedy: remedies.find((one) => one && one.control !== control) }} />;
  });
  return <>{notes}</>;
}

interface FieldProps extends StepperProps {
  control: string;
  /** A number of workers or assets. It starts at none, and once the factory runs each step costs money. */
  count?: boolean;
}

/** One number of the plan, unless the level has fixed it. */
export function Field({ count, ...props }: FieldProps): JSX.Element | null {
  const { phase } = useDesk();
  const spotlight = useContext(SpotlightContext);
  const shown = useShown();
  if (!shown(props.control)) return null;
  const { least = 0, most = Infinity } = spotlight ?? {};
  const min = count ? props.min : Math.max(props.min, least);
  return (
    <>
      <Stepper
        {...props}
        caption={<Explained text={props.label} />}
        min={min}
        max={Math.min(props.max, most)}
        eager={props.eager ?? phase === 'setup'}
        buttonsOnly={count && phase !== 'setup'}
      />
      {!spotlight && <WarningsAt control={props.control} />}
    </>
  );
}
