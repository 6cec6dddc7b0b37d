/** One assignment's results, wherever its work comes from. */
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NavigationPort } from '../../../kit/ports';
import { Icon } from '../../../kit/widgets/icon';
import type { Standing } from '../../grading/standing';
import { when } from '../../student/due';
import { Frame, Note, Problems } from '../frame';
import { useLatest } from '../hooks';
import { termsLine } from '../words';
import { AnswersTab } from './answers-tab';
import { aliasOf, routeOf } from './bits';
import type { ClassBook } from './class-book';
import { EstimatesTab } from './estimates-tab';
import { GradesTab } from './grades-tab';
import { Projector } from './projector';
import { Proof } from './proof';
import { ReplayPage } from './replay-page';
import type { Flag, View } from './rows';
import { spreadOf } from './spread';
import { StudentPage } from './student-page';
import { StudentsTab } from './students-tab';
import { TabBar, useTab } from './tab-bar';
import './dashboard.css';

export interface DashboardProps {
  book: ClassBook;
  /** The route after the assignment's id. */
  path: string[];
  navigation: NavigationPort;
  /** The source's own controls, and what it has to report. Neither reaches the projector. */
  intake?: ComponentChildren;
  news?: ComponentChildren;
  giveOut: ComponentChildren;
  whereKept: string;
  /** Left out where the work comes only in files. */
  inClass?: { name: string; route: string; onRemove: (standing: Standing) => void };
}

export function Dashboard(props: DashboardProps): JSX.Element {
  const { book, path, navigation, intake, news, giveOut, whereKept, inClass } = props;
  const { course } = book;
  const { assignment } = course;
  const results = useLatest(book.results$);
  const problems = <Problems of={useLatest(book.problems$) ?? []} />;
  const [view, setView] = useState<View>({ search: '', flag: undefined, column: 'name', descending: false });
  const [question, setQuestion] = useState(0);
  const [page, alias, levelNumber, attemptNumber] = path;
  const tab = useTab(page);
  const { standings = [], unchecked = [] } = results ?? {};

  if (page === 'projector') {
    return <Projector course={course} unchecked={unchecked.length} spreadAt={spreadOf.bind(null, course, standings)} />;
  }
  if (page === 'student') {
    const entry = [...standings, ...unchecked].find(({ key }) => aliasOf(course, key) === alias);
    const [place, index] = [Number(levelNumber) - 1, Number(attemptNumber) - 1];
    if (entry && 'levels' in entry && entry.levels[place]?.attempts[index]) {
      return <ReplayPage {...{ course, place, index }} standing={entry} />;
    }
    return (
      <Frame
        key={alias}
        title={entry?.student.name ?? 'Student'}
        caption={assignment.title}
        back={[routeOf(course, tab), 'The class']}
      >
        {problems}
        {results && !entry && <Note>This student’s work is not here.</Note>}
        {results && entry && (
          <StudentPage
            {...{ book, results, entry }}
            onRemoveFromClass={inClass?.onRemove}
            onRemoved={() => navigation.go(routeOf(course))}
          />
        )}
      </Frame>
    );
  }

  function show(flag: Flag): void {
    setView({ ...view, search: '', flag });
    navigation.go(routeOf(course));
  }
  const actions = (
    <>
      <a class="bar-button wordy" href={`#${routeOf(course, 'projector')}`}>
        <Icon name="board" /> Projector
      </a>
      <a class="bar-button wordy" href={`#${inClass?.route ?? '/teacher'}/edit/${assignment.id}`}>
        <Icon name="sliders" /> Edit
      </a>
    </>
  );
  const caption = [inClass?.name, `Due ${when(assignment.due)}`, termsLine(assignment)].filter(Boolean).join(' · ');
  return (
    <Frame
      title={assignment.title}
      caption={caption}
      back={inClass ? [inClass.route, 'Class page'] : ['/teacher', 'Assignments']}
      actions={actions}
    >
      <TabBar book={book} tab={tab} />
      {problems}
      {news}
      {tab === 'give-out' && giveOut}
      {results && tab === 'students' && <StudentsTab {...{ book, results, view, intake }} onView={setView} />}
      {results && tab === 'answers' && <AnswersTab {...{ book, results }} current={question} onPick={setQuestion} />}
      {results && tab === 'estimates' && <EstimatesTab {...{ course, standings }} />}
      {results && tab === 'grades' && <GradesTab {...{ book, results }} onShow={show} />}
      <Proof whereKept={whereKept} inClass={inClass !== undefined} />
    </Frame>
  );
}
