import type { JSX } from 'preact';
import type { Observable } from 'rxjs';
import { Figure, useFigures } from '../../../kit/arcade/figures';
import { figure, minutesAndSeconds } from '../../../kit/format';
import { Icon } from '../../../kit/widgets/icon';
import { HEALTH } from '../model/mothership';
import type { Run } from '../model/run';
import { SECOND } from '../model/sky';
import { STAGES, progressOf } from '../model/stages';
import { STAGE_WORDS, termsName } from './words';

function standing(run: Run): [name: string, words: string, share?: number] {
  const { mode, mothership, stage, clock } = run;
  if (mode === 'survival') return ['Time', minutesAndSeconds(1000 * Math.floor(clock / SECOND))];
  if (mothership) return ['Mothership', `${mothership.health} of ${HEALTH}`, mothership.health / HEALTH];
  return [`Stage ${stage + 1} of ${STAGES.length}`, `${Math.floor(100 * progressOf(run))}%`, progressOf(run)];
}

export function FlightBar({
  run,
  frame$,
  onPause,
}: {
  run: Run;
  frame$: Observable<void>;
  onPause: () => void;
}): JSX.Element {
  useFigures(frame$, () => `${run.lives} ${run.score} ${run.rounds} ${run.bombsLeft} ${standing(run)[1]}`);
  const [name, words, share] = standing(run);
  return (
    <header class="arcade-bar bluesky-bar">
      <button type="button" class="bar-button" aria-label="Pause" onClick={onPause}>
        <Icon name="pause" />
      </button>
      <h1>
        <small>Blue Sky · {termsName(run)}</small> {STAGE_WORDS[run.stage].name}
      </h1>
      <dl>
        <Figure name={name}>
          {share !== undefined && <progress value={share} aria-hidden="true" />} <span>{words}</span>
        </Figure>
        <Figure name="Rounds" low={run.rounds <= 20}>
          {run.rounds}
        </Figure>
        <Figure name="Bombs" low={run.bombsLeft <= 3}>
          {run.bombsLeft}
        </Figure>
        <Figure name="Lives" low={run.lives <= 1}>
          {run.lives}
        </Figure>
        <Figure name="Score">{figure(run.score)}</Figure>
      </dl>
    </header>
  );
}
