import { buildPlant } from '../../src/games/factory/model/build-plant';
import { readLevel } from '../../src/games/factory/model/format/read';
import { replay } from '../../src/games/factory/model/replay';

/** Plays a scenario. It is JSON both ways, so that nothing is lost between the two engines. */
export function finalState(scenario: string) {
  const { text, script } = JSON.parse(scenario);
  const level = readLevel(text);
  if (!level.ok) throw new Error('The level has faults.');
  return JSON.stringify(replay(buildPlant(level.value), script).state);
}
