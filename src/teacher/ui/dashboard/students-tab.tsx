import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted, figure } from '../../../kit/format';
import { Icon } from '../../../kit/widgets/icon';
import type { ClassBook, Results } from './class-book';
import { Grid } from './grid';
import { RosterDialog } from './roster-dialog';
import { FLAGS, FLAG_ORDER, rowsOf, shownRows, type Flag, type View } from './rows';

const MEANINGS: Record<Flag, string> = {
  mismatch: 'An attempt does not give its own report when it is played again, so it earns nothing.',
  failed: 'Their page says why. They have no grade.',
  'shared-id':
    'Different people gave one id. Their work is kept apart, and you choose their rows when you fill the gradebook.',
  'same-file': 'Several students submitted one student’s hand-in. It counts only for the one who is named inside it.',
  missing: 'They are on the class list, and no hand-in here has their id or email.',
  'not-played': 'They are in the class, and no attempt of theirs at this assignment has arrived.',
  deleted: 'The class counted more attempts than it now holds. Those that were deleted stay used.',
  unverified: 'They have not opened the link sent to this email, so nothing shows that it is theirs.',
  'late-answer':
    'A written answer was changed after the due time. The text from before it counts, unless you count their late work.',
  'by-file': 'Some of their work came in a hand-in file, where times are by their own clock. Check your LMS’s.',
  left: 'They left the class or were removed, and their work stayed.',
  'other-rules': 'An attempt was played under other rules or on another version of the level. You may accept it.',
  identical:
    'A run, its timed decisions or a long answer is also in another student’s work. That does not show whose it was.',
  unlisted: 'Their id and email are not on the class list. They may have mistyped them.',
  stuck: 'They have tried more than once, or used their only attempt, and are not getting there.',
  late: 'An attempt was finished after the due time, by the student’s own clock.',
  extension: 'You have let their late work count.',
  'by-hand': 'You have set their points, which no longer follow their work or your marks.',
  'over-limit': 'They made more attempts than the limit. The extra ones earn nothing.',
  'same-plan': 'Another student on the same variant had the same plan. Those who work alone often do.',
  checking: 'Their attempts are still to be played again.',
};

const CLASS_MEANINGS: Partial<Record<Flag, string>> = {
  missing: 'They are on the class list, and nobody with their email is in the class.',
  late: 'An attempt reached the class after the due time. Their page shows when they say it was played.',
};

export interface StudentsTabProps {
  book: ClassBook;
  results: Results;
  view: View;
  onView: (view: View) => void;
  intake: ComponentChildren;
}

export function StudentsTab({ book, results, view, onView, intake }: StudentsTabProps): JSX.Element {
  const [listing, setListing] = useState(false);
  const rows = useMemo(() => rowsOf(results), [results]);
  const { roster, standings, unchecked, absent } = results;
  const live = book.source.absent$ !== undefined;
  const present = standings.length + unchecked.length;
  const chip = (flag: Flag | undefined, label: string): JSX.Element | false => {
    const count = rows.filter(({ flags }) => flag === undefined || flags.includes(flag)).length;
    const pressed = view.flag === flag;
    return (
      (count > 0 || pressed) && (
        <button key={label} type="button" aria-pressed={pressed} onClick={() => onView({ ...view, flag })}>
          {label} <b>{figure(count)}</b>
        </button>
      )
    );
  };
  return (
    <>
      {!live && intake}
      <div class="teach-row">
        <p>
          <b>
            {live
              ? `Work from ${figure(present)} of ${counted(present + absent.length, 'student')}.`
              : `${figure(present)} handed in.`}
          </b>{' '}
          {roster.length > 0
            ? `The class list has ${figure(roster.length)}.`
            : `Give a class list to see who ${live ? 'has not joined' : 'is missing'}.`}
        </p>
        <button type="button" class="button" onClick={() => setListing(true)}>
          <Icon name="user" /> Class list
        </button>
        <input
          type="search"
          aria-label="Find a student"
          placeholder="Find a name or id"
          value={view.search}
          onInput={({ currentTarget }) => onView({ ...view, search: currentTarget.value })}
        />
      </div>
      {rows.length > 0 && (
        <>
          <div class="teach-chips" role="group" aria-label="Show only">
            {chip(undefined, 'Everybody')}
            {FLAG_ORDER.map((flag) => chip(flag, FLAGS[flag].label))}
          </div>
          {view.flag && <p class="teach-hint">{(live && CLASS_MEANINGS[view.flag]) || MEANINGS[view.flag]}</p>}
          <Grid
            course={book.course}
            rows={shownRows(rows, view)}
            checking={unchecked.some(({ failure }) => !failure)}
            view={view}
            onView={onView}
          />
        </>
      )}
      {live && intake}
      {listing && (
        <RosterDialog
          size={roster.length}
          onRoster={(list) => book.setRoster(list)}
          onClose={() => setListing(false)}
        />
      )}
    </>
  );
}
