import type { ProgressPort } from '../../../../kit/ports';
import { buildPlant } from '../../model/build-plant';
import { readLevel } from '../../model/format/read';
import type { Plant } from '../../model/plant';

/** A level as it was when a run began on it. Rejects, with a message for the player, if it cannot be read. */
export async function storedLevel(progress: ProgressPort, hash: string): Promise<{ plant: Plant; text: string }> {
  const text = (await progress.levelText(hash)) ?? '';
  const reading = readLevel(text);
  if (!reading.ok) throw new Error('The copy of the level that it was played on is missing or damaged.');
  return { plant: buildPlant(reading.value), text };
}
