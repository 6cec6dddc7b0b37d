import type { JSX } from 'preact';
import { onDemand } from '../../kit/widgets/on-demand';
import type { SchoolProps } from '../ports';
import { AssignmentList } from './setting/assignment-list';
import { FormPage } from './setting/form-page';
import './teacher.css';
import './setting/setting.css';

const AssignmentPage = onDemand(async () => (await import('./assignment-page')).AssignmentPage);

export function TeacherScreen({ path, ports }: SchoolProps): JSX.Element {
  if (path.length === 0) return <AssignmentList ports={ports} />;
  const [first, ...rest] = path;
  if (first === 'new' || first === 'edit' || first === 'copy') {
    return <FormPage key={path.join('/')} ports={ports} mode={first} id={first === 'new' ? undefined : rest.at(0)} />;
  }
  return <AssignmentPage key={first} id={first} path={rest} ports={ports} />;
}
