import type { JSX } from 'preact';
import { messageOf } from '../../../kit/message-of';
import { onDemand } from '../../../kit/widgets/on-demand';
import { assignmentDrawer } from '../store/cabinet';
import { draftOf } from '../setting/draft';
import { FormPage, type Destination } from '../setting/form-page';
import { EditedElsewhere, differences } from '../setting/rivals';
import { ClassList } from './class-list';
import { ClassPage } from './class-page';
import { fetchAssignment, postAssignment } from './posting';
import { classRoute, type ClassProps, type SignedIn } from './signed-in';
import './classes.css';

const LivePage = onDemand(async () => (await import('./live-page')).LivePage);

function destinationIn({ ports, session, classId }: ClassProps): Destination {
  const own = assignmentDrawer(ports.shelf);
  return {
    folder: `classes/${classId}`,
    routeOf: (id) => (id === undefined ? classRoute(classId) : classRoute(classId, id)),
    find: async (id) => (await fetchAssignment(session, classId, id)).assignment,
    async save(assignment, before) {
      await postAssignment(session, classId, assignment, before).catch((error: unknown) => {
        if (error instanceof EditedElsewhere) throw error;
        throw new Error(`This has not reached the class. ${messageOf(error)}`, { cause: error });
      });
      // The teacher's own copy follows, unless it has been edited apart. The class's does not depend on it.
      const kept = await own.get(assignment.id).catch(() => undefined);
      if (before && (!kept || differences(draftOf(kept), draftOf(before)).length > 0)) return;
      await own.put([[assignment.id, assignment]]).catch(() => undefined);
    },
  };
}

export function ClassRoutes({ path, ...signedIn }: SignedIn & { path: string[] }): JSX.Element {
  if (path.length === 0) return <ClassList {...signedIn} />;
  const [classId, , ...rest] = path;
  const [page, props] = [path.at(1), { ...signedIn, classId }];
  if (page === undefined || page === 'code') return <ClassPage key={classId} {...props} projecting={page === 'code'} />;
  if (page === 'new' || page === 'edit') {
    const [id, level] = page === 'new' ? [undefined, rest.at(0)] : [rest.at(0), undefined];
    return (
      <FormPage key={path.join('/')} ports={props.ports} mode={page} {...{ id, level }} to={destinationIn(props)} />
    );
  }
  return <LivePage key={`${classId} ${page}`} {...props} id={page} path={rest} />;
}
