/** The level list below the course: the player's own levels, their class's, and any others that they have played. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { pack } from '../../../../kit/pack';
import type { AttemptRecord, GamePorts, SaveRecord } from '../../../../kit/ports';
import { sharedRoute } from '../../../../kit/share/link-route';
import { PasteLinkButton } from '../../../../kit/share/paste-link-button';
import { useClasses } from '../../../../kit/share/use-classes';
import { Confirm } from '../../../../kit/widgets/confirm';
import { LIMITS } from '../../model/format/limits';
import { campaign, type LevelEntry } from '../catalogue';
import { ClassShelf } from './class-shelf';
import { LevelCard, titleOf, type LevelCardProps } from './level-card';
import { Shelf } from './shelf';
import { classEntry, playedLevels, type HashedEntry } from './unlisted';

/** Of a class's levels. Checking one takes a slow PC a moment. */
const AT_A_TIME = 8;

export interface MoreLevelsProps {
  ports: GamePorts;
  imported: HashedEntry[];
  attempts: AttemptRecord[];
  saves: SaveRecord[];
  cardOf: (entry: LevelEntry) => LevelCardProps;
  /** Reads the list again once the write is done, or says why it failed. */
  change: (writing: Promise<void>) => void;
}

function CardLink(props: { name: string; entry: LevelEntry; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="link" aria-label={`${props.name}: ${titleOf(props.entry)}`} onClick={props.onClick}>
      {props.name}
    </button>
  );
}

export function MoreLevels({ ports, imported, attempts, saves, cardOf, change }: MoreLevelsProps): JSX.Element {
  const { progress, navigation, sharing } = ports;
  const classes = useClasses(ports);
  const [most, setMost] = useState(AT_A_TIME);
  const [removing, setRemoving] = useState<HashedEntry>();
  const [played, setPlayed] = useState<HashedEntry[]>([]);
  // The list has said so already, if the records cannot be read.
  useEffect(() => void playedLevels(progress, [...attempts, ...saves]).then(setPlayed, () => undefined), [attempts]);

  const shared = useMemo(
    () =>
      (classes.classes ?? [])
        .flatMap((from) => from.levels.map((level) => ({ from, level })))
        .sort((a, b) => b.level.sharedAt - a.level.sharedAt),
    [classes.classes],
  );
  const cards = useMemo(
    () => shared.slice(0, most).map((one) => ({ ...one, entry: classEntry(one.level) })),
    [shared, most],
  );
  const shown = new Set([...campaign(), ...imported, ...cards.map(({ entry }) => entry)].map(({ key }) => key));
  const earlier = classes.classes ? played.filter(({ key }) => !shown.has(key)) : [];

  const paste = (
    <>
      <PasteLinkButton
        class="button"
        game={sharing.game}
        mostBytes={LIMITS.fileBytes}
        onLevel={(text) => navigation.go(sharedRoute(sharing.game, pack(text)))}
      />
      {sharing.packaged && <p>These do not count towards your score.</p>}
    </>
  );
  return (
    <>
      <Shelf title="From files and links" beside={paste}>
        {imported.length > 0 && (
          <ul>
            {imported.map((entry) => (
              <LevelCard key={entry.key} {...cardOf(entry)}>
                <CardLink name="Remove" entry={entry} onClick={() => setRemoving(entry)} />
              </LevelCard>
            ))}
          </ul>
        )}
      </Shelf>
      {sharing.classes?.signedIn() && (
        <ClassShelf
          {...{ ...classes, cards, cardOf }}
          onMore={shared.length > most ? () => setMost(most + AT_A_TIME) : undefined}
        />
      )}
      {earlier.length > 0 && (
        <details class="level-earlier">
          <summary>Other levels that you have played ({earlier.length})</summary>
          <ul>
            {earlier.map((entry) => (
              <LevelCard key={entry.key} {...cardOf(entry)}>
                <CardLink
                  name="Keep on my list"
                  entry={entry}
                  onClick={() => change(progress.putLevel({ hash: entry.hash, text: entry.text, imported: true }))}
                />
              </LevelCard>
            ))}
          </ul>
        </details>
      )}
      {removing && (
        <Confirm
          title={`Take “${titleOf(removing)}” off your list?`}
          action="Take it off"
          onConfirm={() => change(progress.unlistLevel(removing.hash))}
          onClose={() => setRemoving(undefined)}
        >
          <p>Any attempts at it stay, at the foot of the list. Opening its link or its file again brings it back.</p>
        </Confirm>
      )}
    </>
  );
}
