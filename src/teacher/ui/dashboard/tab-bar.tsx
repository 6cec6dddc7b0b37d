import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { figure } from '../../../kit/format';
import { useLatest } from '../hooks';
import { routeOf } from './bits';
import type { ClassBook } from './class-book';

const TABS = {
  'give-out': 'Give out',
  students: 'Students',
  answers: 'Answers',
  estimates: 'Estimates',
  grades: 'Grades',
};
type Tab = keyof typeof TABS;

/** The tab that is shown, or was last. Coming back from a student's page puts the focus on their name again. */
export function useTab(page: string | undefined): Tab {
  const last = useRef<{ tab: Tab; link?: string }>({ tab: 'students' });
  if (page === 'student') last.current.link ??= location.hash;
  else last.current.tab = page !== undefined && Object.hasOwn(TABS, page) ? (page as Tab) : 'students';
  useEffect(() => {
    if (page === 'student') return;
    [...document.querySelectorAll('a')].find(({ hash }) => hash === last.current.link)?.focus();
    last.current.link = undefined;
  }, [page]);
  return last.current.tab;
}

/** Apart from the results, which are drawn less often. */
function CheckingBar({ book }: { book: ClassBook }): JSX.Element | null {
  const checking = useLatest(book.checking$);
  if (!checking || checking.done === checking.works.length) return null;
  return (
    <label class="teach-progress">
      Checked {figure(checking.done)} of {figure(checking.works.length)} <progress value={checking.share} />
    </label>
  );
}

export function TabBar({ book, tab }: { book: ClassBook; tab: Tab }): JSX.Element {
  return (
    <div class="teach-tabs">
      <nav aria-label="This assignment">
        {Object.entries(TABS).map(([name, label]) => (
          <a key={name} href={`#${routeOf(book.course, name)}`} aria-current={name === tab ? 'page' : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <CheckingBar book={book} />
    </div>
  );
}
