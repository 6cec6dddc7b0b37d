/** Where nothing is kept: the ways to take one's work out of the page before it closes. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { tryDownload } from '../../kit/download';
import { counted } from '../../kit/format';
import { messageOf } from '../../kit/message-of';
import { HOMEWORK_KEY } from '../../kit/ports';
import { useValue } from '../../kit/use-value';
import { CopyBox } from '../../kit/widgets/copy-box';
import { Dialog } from '../../kit/widgets/dialog';
import { Icon } from '../../kit/widgets/icon';
import { GUEST } from '../../progress/profiles';
import { read } from '../../progress/store';
import type { Services } from '../services';
import './frame.css';
import { resultsCsv, type Result } from './results';

const FILE = 'shopfloor-results.csv';

function FreePlay({ results, known }: { results: Result[]; known: string }): JSX.Element {
  const [name, setName] = useState(known);
  const [asked, setAsked] = useState(false);
  const text = resultsCsv(name.trim(), results);
  function save(): void {
    tryDownload(FILE, text, 'text/csv');
    setAsked(true);
  }
  return (
    <>
      <h3>Free play: {counted(results.length, 'result')}</h3>
      <p>
        Give your teacher the file, or paste its text into your course site. It cannot be loaded back into the game.
      </p>
      <label class="frame-name">
        Your name <input value={name} maxLength={80} onInput={({ currentTarget }) => setName(currentTarget.value)} />
      </label>
      <CopyBox label="The same as text" action="Copy the text" rows={4} primary={false} text={text}>
        <button type="button" class="button primary" onClick={save}>
          <Icon name="download" /> Download the file
        </button>
      </CopyBox>
      <p role="status">{asked && `Look for ${FILE} in your downloads. If it is not there, copy the text instead.`}</p>
    </>
  );
}

export function UnkeptWork({ services, onClose }: { services: Services; onClose: () => void }): JSX.Element {
  const { store, player, homework, router, lms } = services;
  const { id, name } = useValue(player.profile$);
  const enrolments = useValue(homework.enrolments$) ?? [];
  const set = lms?.offers('homework') === false ? [] : enrolments.filter(({ removed }) => !removed);
  const [{ results, problem }, setRead] = useState<{ results?: Result[]; problem?: string }>({});
  useEffect(() => {
    read(store, ({ attempts }) => attempts.where({ profile: id }).toArray()).then(
      (all) => setRead({ results: all.filter(({ level }) => !level.startsWith(HOMEWORK_KEY)) }),
      (error: unknown) => setRead({ problem: messageOf(error) }),
    );
  }, [store, id]);

  function handIn(assignment: string): void {
    onClose();
    router.go(`/homework/hand-in/${assignment}`);
  }

  return (
    <div class="frame-dialog">
      <Dialog wide title="Hand in before you leave" onClose={onClose}>
        {set.length > 0 && (
          <>
            <h3>Homework</h3>
            <ul class="frame-work">
              {set.map(({ assignment }) => (
                <li key={assignment.id}>
                  {assignment.title}
                  <button type="button" class="button primary" onClick={() => handIn(assignment.id)}>
                    Hand in <span class="visually-hidden">{assignment.title}</span>
                  </button>
                </li>
              ))}
            </ul>
          </>
        )}
        {results && results.length > 0 && <FreePlay results={results} known={id === GUEST.id ? '' : name} />}
        {results?.length === 0 && set.length === 0 && (
          <p>
            There is nothing to hand in yet. Finish a level or a game, and come back here before you close the page.
          </p>
        )}
        {problem !== undefined && (
          <p class="shell-problem" role="alert">
            {problem}
          </p>
        )}
      </Dialog>
    </div>
  );
}
