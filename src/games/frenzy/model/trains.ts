/** Trains move from event to event, so the size of a tick cannot change where they go. */
import { openStream, type Stream } from '../../../kit/random';
import { oneOf } from '../../../kit/chance';
import { distance } from './geometry';
import { ENTRANCE, EXIT, PROCESSORS, joins, linkedVertices, touches, type Room } from './room';

/** Room units a millisecond, over the floor. */
const SPEED = 0.085;
const PROCESSING_MS = 500;
/** Between two trains at one entrance. Much less, and the fleet goes round in one bunch. */
const HEADWAY_MS = 3000;
/** The least that a train waits there. */
const GATE_MS = 600;

/** A train with `from` equal to `to` stands at that vertex. */
export interface Train {
  room: number;
  /** The processor that it must visit next, which is also how many of this room's it has visited. */
  needs: number;
  /** Outside the entrance, until `arrivesAt`. */
  queued: boolean;
  from: number;
  to: number;
  leftAt: number;
  arrivesAt: number;
  luck: Stream;
}

export interface Railway {
  rooms: Room[];
  trains: Train[];
  /** Milliseconds for which the trains have run. It stands while they do. */
  now: number;
  /** By room: when the entrance can next let a train in. */
  gatesFreeAt: number[];
}

function stand({ now }: Railway, train: Train, vertex: number, ms: number): void {
  Object.assign(train, { from: vertex, to: vertex, leftAt: now, arrivesAt: now + ms });
}

function queueAtEntrance(railway: Railway, train: Train): void {
  const waitMs = Math.max(GATE_MS, railway.gatesFreeAt[train.room] - railway.now);
  stand(railway, train, ENTRANCE, waitMs);
  train.queued = true;
  railway.gatesFreeAt[train.room] = train.arrivesAt + HEADWAY_MS;
}

export function openRailway(seed: number, rooms: Room[], fleet: number): Railway {
  const trains = Array.from({ length: fleet }, (_, index): Train => {
    const luck = openStream(seed, 'train', index);
    return { room: 0, needs: 0, queued: true, from: ENTRANCE, to: ENTRANCE, leftAt: 0, arrivesAt: 0, luck };
  });
  const railway = { rooms, trains, now: 0, gatesFreeAt: rooms.map(() => 0) };
  for (const train of trains) queueAtEntrance(railway, train);
  return railway;
}

function setOff(railway: Railway, train: Train): void {
  const { tracks, vertices } = railway.rooms[train.room];
  const from = train.to;
  const track =
    tracks.find((way) => way.lit && way.from === from) ??
    oneOf(
      train.luck,
      tracks.filter((way) => way.built && !way.lit && touches(way, from)),
    );
  const to = track.from === from ? track.to : track.from;
  // The floor is seen at 2:1, so depth is twice as far as it looks.
  const [start, end] = [from, to].map((vertex) => ({ x: vertices[vertex].x, y: 2 * vertices[vertex].y }));
  const arrivesAt = railway.now + Math.round(distance(start, end) / SPEED);
  Object.assign(train, { from, to, leftAt: railway.now, arrivesAt });
}

/** True if the train has left the last room with its product. It then starts on a new one. */
function leaveExit(railway: Railway, train: Train): boolean {
  const finished = train.needs === PROCESSORS;
  if (finished) Object.assign(train, { needs: 0, room: (train.room + 1) % railway.rooms.length });
  queueAtEntrance(railway, train);
  return finished && train.room === 0;
}

/** True if a product has been shipped. */
function arrive(railway: Railway, train: Train): boolean {
  train.queued = false;
  if (train.to === train.needs && train.needs < PROCESSORS) {
    train.needs++;
    stand(railway, train, train.to, PROCESSING_MS);
  } else if (train.to === EXIT) return leaveExit(railway, train);
  else setOff(railway, train);
  return false;
}

/** Runs for so many milliseconds, and gives the moment within them at which each product was shipped. */
export function runTrains(railway: Railway, ms: number): number[] {
  const start = railway.now;
  const shipped: number[] = [];
  for (;;) {
    const next = railway.trains.reduce((first, train) => (train.arrivesAt < first.arrivesAt ? train : first));
    if (next.arrivesAt > start + ms) break;
    railway.now = next.arrivesAt;
    if (arrive(railway, next)) shipped.push(railway.now - start);
  }
  railway.now = start + ms;
  return shipped;
}

/** After a room's tracks have changed: sends back the trains that are cut off, and turns those that face a one-way track. */
export function reroute(railway: Railway, index: number): void {
  const { now, rooms, trains } = railway;
  const linked = linkedVertices(rooms[index]);
  for (const train of trains.filter(({ room, from, to }) => room === index && from !== to)) {
    const { from, to, leftAt, arrivesAt } = train;
    const track = rooms[index].tracks.find((way) => way.built && joins(way, from, to));
    if (!track || !linked.has(to)) queueAtEntrance(railway, train);
    else if (track.lit && track.to === from)
      Object.assign(train, { from: to, to: from, leftAt: 2 * now - arrivesAt, arrivesAt: 2 * now - leftAt });
  }
}
