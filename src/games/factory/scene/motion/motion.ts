import type { Factory } from '../../model/state';
import { MINUTE } from '../../model/time';
import type { Site } from '../layout/site';
import { Crew } from './crew';
import { Fleet } from './fleet';
import { Parking } from './parking';
import { Roster } from './roster';
import { Yard } from './yard';

/** Above about twice the normal speed, legs and blades would only flicker, so they go no faster. */
const MOST_BEAT_A_FRAME = 1 / 30;

/** Everything that moves in one run, worked out from the model's state. It never writes to the model. */
export class Motion {
  readonly roster = new Roster();
  readonly fleet: Fleet;
  readonly crew: Crew;
  readonly yard: Yard;
  /** The clock of looping animations: seconds at normal speed. It stops when the factory does. */
  beat = 0;
  private seenAt: number;

  constructor(
    site: Site,
    readonly factory: Factory,
  ) {
    const parking = new Parking(site.plant);
    this.fleet = new Fleet(site, parking);
    this.crew = new Crew(site.plant, parking, this.fleet);
    this.yard = new Yard(site);
    this.seenAt = factory.state.now;
  }

  update(): void {
    const { factory, roster } = this;
    this.beat += Math.min(MOST_BEAT_A_FRAME, Math.abs(factory.state.now - this.seenAt) / MINUTE);
    this.seenAt = factory.state.now;
    roster.read(factory);
    this.fleet.update(factory, roster);
    this.crew.update(factory, roster);
    this.yard.update(factory);
  }
}
