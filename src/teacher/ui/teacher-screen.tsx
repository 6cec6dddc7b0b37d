import type { JSX } from 'preact';
import { onDemand } from '../../kit/widgets/on-demand';
import type { SchoolProps } from '../ports';
import { AssignmentList } from './setting/assignment-list';
import { FormPage } from './setting/form-page';
import './teacher.css';
import './setting/setting.css';

const AssignmentPage = onDemand(async () => (await import('./assignment-page')).AssignmentPage);
const SetUpPage = onDemand(async () => (await import('./school/set-up-page')).SetUpPage);
const PublishPage = onDemand(async () => (await import('./school/publish-page')).PublishPage);
const PackagePage = onDemand(async () => (await import('./lms/package-page')).PackagePage);
const EmbedPage = onDemand(async () => (await import('./embed/embed-page')).EmbedPage);
const ClassPages = onDemand(async () => (await import('./classes/class-pages')).ClassPages);

/** By the first word of the route. Any other is an assignment's id. */
const PAGES = new Map([
  ['set-up', SetUpPage],
  ['publish', PublishPage],
  ['package', PackagePage],
  ['embed', EmbedPage],
  ['classes', ClassPages],
]);

export function TeacherScreen({ path, ports }: SchoolProps): JSX.Element {
  if (path.length === 0) return <AssignmentList ports={ports} />;
  const [first, ...rest] = path;
  const Page = PAGES.get(first);
  if (Page) return <Page path={rest} ports={ports} />;
  if (first === 'new' || first === 'edit' || first === 'copy') {
    const subject = first === 'new' ? { id: undefined, level: rest.at(0) } : { id: rest.at(0) };
    return <FormPage key={path.join('/')} ports={ports} mode={first} {...subject} />;
  }
  return <AssignmentPage key={first} id={first} path={rest} ports={ports} />;
}
