/** The floor in words: all that the picture shows, and all that a decision needs. */
import type { ComponentChildren, JSX } from 'preact';
import { counted } from '../../../../kit/format';
import { Icon } from '../../../../kit/widgets/icon';
import { RemedyLink } from '../bits';
import { orderWaits, warningsIn } from './attention';
import { Deliveries, Distances, Equipment, OpenOrders, Workers } from './floor-tables';
import type { FloorTextProps } from './named';
import { stateOfPlay } from './state-of-play';
import { StationText } from './station-text';
import './floor-text.css';

function Alarms({ factory, standings, linked }: FloorTextProps): JSX.Element {
  const warnings = warningsIn(factory, standings);
  return (
    <div class="floor-text-alarms">
      <h3>Needs attention</h3>
      {warnings.length === 0 && <p>No station is held up, and nothing is broken.</p>}
      {warnings.map(({ text, remedy, grave }, index) => (
        <p key={index} class={grave ? 'floor-text-stuck' : undefined}>
          <Icon name="warning" /> {text}. {linked && <RemedyLink remedy={remedy} />}
        </p>
      ))}
      {orderWaits(factory).map((text, index) => (
        <p key={`wait ${index}`}>{text}</p>
      ))}
    </div>
  );
}

/** `children` go beside the heading. */
export function FloorText({ children, ...props }: FloorTextProps & { children?: ComponentChildren }): JSX.Element {
  const { factory, started } = props;
  const { plant } = factory;
  const { width, height } = plant.level.floor;
  return (
    <section class="floor-text" aria-label="The floor in words">
      <header>
        <h2 tabIndex={-1}>The floor in words</h2>
        {children}
      </header>
      <p class="floor-text-state">
        {started
          ? stateOfPlay(factory)
          : `${counted(plant.stations.length, 'station')}, on a floor of ${width} by ${height} tiles.`}
      </p>
      {started && <Alarms {...props} />}
      <h3>Stations</h3>
      <ul class="floor-text-stations" aria-label="Stations">
        {plant.stations.map((station) => (
          <StationText key={station.index} station={station} {...props} />
        ))}
      </ul>
      <div class="floor-text-tables">
        <Workers {...props} />
        <Equipment {...props} />
        {started && <OpenOrders {...props} />}
        {started && <Deliveries {...props} />}
      </div>
      <Distances plant={plant} />
    </section>
  );
}
