/** What needs the player's attention, for the text view, the spoken report and the replay alike. */
import { capitalised, counted } from '../../../../kit/format';
import type { Advice } from '../../analysis/advice';
import { deadlockOf } from '../../analysis/deadlock';
import { describeCause } from '../../analysis/debrief/cause-words';
import { sceneOf } from '../../analysis/debrief/survey';
import { traceCause } from '../../analysis/debrief/trace';
import { shortRunway } from '../../analysis/runway';
import type { Standing } from '../../analysis/stalls';
import { troublesOf } from '../../analysis/troubles';
import { assetName } from '../../model/lookup';
import type { Factory } from '../../model/state';
import { MINUTE } from '../../model/time';
import { workerName } from '../../model/worker-names';
import type { Subject } from '../../scene/floor-view';
import { floorLabels } from '../floor-labels';
import { span } from '../words';

export interface Warning extends Advice {
  /** Red on the floor, where the rest are amber. */
  grave: boolean;
}

/** What the banners say: what will not mend by itself. */
function alarmsIn(factory: Factory, standings: Standing[]): Advice[] {
  if (factory.state.result !== null) return [];
  const runway = shortRunway(factory);
  const deadlock = deadlockOf(factory, standings).map((link, index) =>
    index === 0 ? { ...link, text: `Deadlock. ${link.text}` } : link,
  );
  const stops = deadlock.length > 0 ? deadlock : troublesOf(factory, standings).filter(({ lasting }) => lasting);
  return [
    ...(runway === undefined ? [] : [{ text: `Cash runs out in ${span(Math.ceil(runway / MINUTE))}` }]),
    ...stops.filter(({ text }, index) => stops.findIndex((other) => other.text === text) === index),
  ];
}

function nameOf({ plant, state }: Factory, { kind, index }: Subject): string {
  if (kind === 'station') return plant.stations[index].name;
  return kind === 'asset' ? assetName(plant, state.assets[index]) : workerName(index);
}

/** The banners, then every badge on the floor that they have not told, with the name of what it points at. */
export function warningsIn(factory: Factory, standings: Standing[]): Warning[] {
  const alarms = alarmsIn(factory, standings);
  const badges = floorLabels(factory, troublesOf(factory, standings)).flatMap(({ subject, text, detail, tone }) => {
    if (subject.kind === 'station' && tone === 'plain') return [];
    const name = nameOf(factory, subject);
    if (alarms.some((alarm) => alarm.text.includes(text) && (alarm.text === text || alarm.text.includes(name))))
      return [];
    const badge = detail === undefined ? text : `${text} ${detail}`;
    return { text: text.includes(name) ? badge : `${name}: ${badge}`, grave: tone === 'alarm' };
  });
  return [...alarms.map((alarm) => ({ ...alarm, grave: true })), ...badges];
}

/** A sentence for each product that open orders are waiting for. */
export function orderWaits(factory: Factory): string[] {
  const { plant, state } = factory;
  const scene = sceneOf(factory, state.now);
  return plant.parts.flatMap((part) => {
    const wanted = state.book.demand[part.index];
    const cause = wanted > 0 && traceCause(scene, part, wanted);
    return cause
      ? `${capitalised(counted(wanted, part.name, part.plural))} wanted, waiting for ${describeCause(cause)}.`
      : [];
  });
}
