/** The list of levels, beside a picture of the chosen one. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Problem } from '../../../kit/arcade/problem';
import { TitleBar } from '../../../kit/arcade/title-bar';
import { useRecords } from '../../../kit/arcade/use-records';
import { messageOf } from '../../../kit/message-of';
import type { GamePorts } from '../../../kit/ports';
import type { Fault } from '../../../kit/reading/fault';
import { FILE_TYPES, FaultsDialog, textOfFile } from '../../../kit/reading/faults-dialog';
import { FILE_BYTES } from '../../../kit/reading/parse-json';
import { unpackLevel } from '../../../kit/share/link';
import { PasteLinkButton } from '../../../kit/share/paste-link-button';
import { FileButton } from '../../../kit/widgets/file-button';
import { Icon } from '../../../kit/widgets/icon';
import { say } from '../../../kit/widgets/say';
import type { Pastures } from '../designer/board';
import { emptyPasture } from '../designer/pieces';
import { levelFaults } from '../model/faults';
import type { Level } from '../model/level';
import { levelHash, levelText, readDraft } from '../model/read';
import { DRAFT_FORMAT } from '../model/records';
import { bestAt, builtInEntries, keyOf, loadCatalogue, type Catalogue, type Entry } from './catalogue';
import { ClassList } from './class-list';
import { LevelCard } from './level-card';
import { LevelList, idOf } from './level-list';

const TITLE = 'Sheepdog';

export interface TitleProps {
  ports: GamePorts;
  drawer: Pastures;
  /** The key of the level to show first, or its draft's id. */
  wanted?: string;
  /** A level that has come in a link. */
  packed?: string;
}

interface Refusal {
  title: string;
  faults: Fault[];
  /** It can be mended in the designer. */
  draft?: Level;
}

/** The run played last if it is unfinished, else the first level that has not been won. */
function likeliest(catalogue: Catalogue): Entry {
  const { entries, saves } = catalogue;
  const latest = [...saves].sort((a, b) => b.savedAt - a.savedAt).at(0);
  return (
    entries.find(({ key }) => key === latest?.level) ?? entries.find(({ key }) => !bestAt(catalogue, key)) ?? entries[0]
  );
}

export function TitleScreen({ ports, drawer, wanted, packed }: TitleProps): JSX.Element {
  const { navigation, progress, arrivals$ } = ports;
  const [catalogue, again] = useRecords(() => drawer.settle().then(() => loadCatalogue(ports)), arrivals$);
  const [chosen, choose] = useState(wanted);
  const [refusal, setRefusal] = useState<Refusal>();
  const [problem, setProblem] = useState<string>();

  function design(level: Level): void {
    navigation.go(`/sheepdog/design/${drawer.begin({ format: DRAFT_FORMAT, stamp: '', level }).id}`);
  }
  function change(writing: Promise<void>): Promise<void> {
    return writing.catch((error: unknown) => setProblem(messageOf(error))).then(() => again());
  }
  function take(name: string, text: string): void {
    const reading = readDraft(text);
    if (!reading.ok) return setRefusal({ title: `${name} cannot be opened`, faults: reading.faults });
    const level = reading.value;
    const faults = levelFaults(level);
    if (faults.length > 0) return setRefusal({ title: `${name} cannot be played`, faults, draft: level });
    const known = builtInEntries().find((entry) => keyOf(entry.level) === keyOf(level));
    choose(known?.key ?? keyOf(level));
    say(`Opened “${level.title}”.`);
    if (!known) void change(progress.putLevel({ hash: levelHash(level), text: levelText(level), imported: true }));
  }
  async function takeFile(file: File): Promise<void> {
    const text = await textOfFile(file);
    if (text.ok) take(file.name, text.value);
    else setRefusal({ title: `${file.name} cannot be opened`, faults: text.faults });
  }
  useEffect(() => {
    try {
      if (packed !== undefined) take('This level', unpackLevel(packed, FILE_BYTES));
    } catch (error) {
      setRefusal({ title: 'This link cannot be opened', faults: [{ place: '', message: messageOf(error) }] });
    }
  }, [packed]);

  const entries = catalogue?.entries ?? [];
  const found = entries.find((one) => idOf(one) === chosen) ?? entries.find(({ key }) => key === chosen);
  const entry = found ?? (catalogue && likeliest(catalogue));
  const missing = catalogue && !found && chosen !== undefined && chosen === wanted;
  function remove({ draft, imported }: Entry): void {
    choose(undefined);
    void change(draft === undefined ? progress.unlistLevel(imported!) : drawer.remove(draft));
  }
  return (
    <div class="arcade bar-page">
      <TitleBar title={TITLE}>
        <button type="button" class="bar-button wordy" onClick={() => design(emptyPasture())}>
          <Icon name="wrench" /> Design a level
        </button>
      </TitleBar>
      {catalogue && entry && (
        <main class="arcade-split">
          <div class="arcade-side arcade-stack">
            {[
              ...catalogue.problems,
              problem,
              missing && 'This user has no such level on this PC. Ask for its link or its file.',
            ].map((words) => words && <Problem key={words}>{words}</Problem>)}
            <LevelList catalogue={catalogue} chosen={entry} onChoose={(one) => choose(idOf(one))} />
            <div class="arcade-row">
              <FileButton class="button small" accept={FILE_TYPES} onFile={(file) => void takeFile(file)}>
                <Icon name="file" /> Open a level file
              </FileButton>
              <PasteLinkButton
                class="button small"
                game="sheepdog"
                mostBytes={FILE_BYTES}
                onLevel={(text) => take('This level', text)}
              />
            </div>
            {ports.sharing.classes?.signedIn() && <ClassList ports={ports} onLevel={take} />}
          </div>
          <LevelCard entry={entry} catalogue={catalogue} ports={ports} onCopy={design} onRemove={remove} />
        </main>
      )}
      {refusal && (
        <FaultsDialog {...refusal} onClose={() => setRefusal(undefined)}>
          {refusal.draft && (
            <button type="button" class="button" onClick={() => design(refusal.draft!)}>
              Mend it in the designer
            </button>
          )}
        </FaultsDialog>
      )}
    </div>
  );
}
