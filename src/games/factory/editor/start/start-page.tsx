import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../../../../kit/widgets/icon';
import { useHeading } from '../../../../kit/widgets/use-heading';
import { campaign, importedLevels, publishedLevels, type LevelEntry } from '../../ui/catalogue';
import { copyRoute, draftRoute } from '../../ui/routes';
import type { Origin } from '../draft/board';
import type { Draft } from '../draft/draft';
import { emptyFloor } from '../draft/empty-floor';
import type { RoomProps } from '../openings';
import { OpenLevel } from '../share/open-level';
import { draftOf, homeworkIds } from '../sources';
import { TEMPLATES } from '../templates/template-page';
import { Choice, FloorPicture } from './choice';
import { MyDrafts } from './my-drafts';
import { TemplatePicture } from './template-picture';
import './start.css';

const EMPTY = emptyFloor();

function LevelChoice({
  entry,
  closed,
  onPick,
}: {
  entry: LevelEntry;
  closed: boolean;
  onPick: () => void;
}): JSX.Element {
  const [draft] = useState(() => draftOf(entry.text));
  const about = closed ? 'Your homework: it opens here after it is due.' : (draft.lesson?.topic ?? entry.caption);
  return (
    <Choice title={draft.title} verb="Copy" about={about} onPick={closed ? undefined : onPick}>
      <FloorPicture draft={draft} />
    </Choice>
  );
}

export function StartPage({ drawer, ports }: RoomProps): JSX.Element {
  const { navigation } = ports;
  const heading = useHeading('The editor');
  const [others, setOthers] = useState<LevelEntry[]>([]);
  const [homework, setHomework] = useState(new Set<string>());
  useEffect(() => {
    // Where storage cannot be read, the list of drafts says so.
    Promise.all([publishedLevels(ports), importedLevels(ports.progress)]).then(
      (lists) => setOthers(lists.flat()),
      () => undefined,
    );
    homeworkIds(ports).then(setHomework, () => undefined);
  }, [ports]);

  const begin = (draft: Draft, origin: Origin): void => navigation.go(draftRoute(drawer.create(draft, origin).id));
  return (
    <div class="factory bar-page editor-start">
      <header>
        <button type="button" class="bar-button wordy" onClick={() => navigation.go('/')}>
          <Icon name="back" /> Main menu
        </button>
        <h1 ref={heading} tabIndex={-1}>
          The editor
        </h1>
      </header>
      <main>
        <div class="editor-shelves">
          <MyDrafts drawer={drawer} ports={ports} />
          <section aria-labelledby="editor-new">
            <div class="editor-shelf-head">
              <h2 id="editor-new">Make a new factory</h2>
              <OpenLevel onOpen={(draft) => begin(draft, { kind: 'file', id: draft.id })} />
            </div>
            <ul class="editor-choices">
              <Choice
                title="Empty floor"
                about="Put down stations, join them up, and play."
                onPick={() => begin(emptyFloor(), { kind: 'empty' })}
              >
                <FloorPicture draft={EMPTY} />
              </Choice>
              {TEMPLATES.map(({ id, title, blurb }) => (
                <Choice key={id} title={title} about={blurb} onPick={() => navigation.go(`/editor/template/${id}`)}>
                  <TemplatePicture id={id} />
                </Choice>
              ))}
            </ul>
          </section>
          <section aria-labelledby="editor-copies">
            <div class="editor-shelf-head">
              <h2 id="editor-copies">Or change a copy of a level</h2>
            </div>
            <ul class="editor-choices">
              {[...campaign(), ...others].map(
                (entry) =>
                  entry.reading.ok && (
                    <LevelChoice
                      key={entry.key}
                      entry={entry}
                      closed={homework.has(entry.reading.value.id)}
                      onPick={() => navigation.go(copyRoute(entry.key))}
                    />
                  ),
              )}
            </ul>
          </section>
        </div>
      </main>
    </div>
  );
}
