/** The teacher's page and the student's, fetched on demand. */
import type { ComponentType, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GUEST, type Profile } from '../progress/profiles';
import type { SchoolProps } from '../teacher/ports';
import type { HomeworkProps } from '../teacher/student/homework-screen';
import { Room } from './game-host';
import { schoolPorts, showOverlay, type Services } from './services';

interface HostProps {
  services: Services;
  profile: Profile;
  path: string[];
}

const loadTeacher = async (): Promise<ComponentType<SchoolProps>> =>
  (await import('../teacher/ui/teacher-screen')).TeacherScreen;

const loadHomework = async (): Promise<ComponentType<HomeworkProps>> =>
  (await import('../teacher/student/homework-screen')).HomeworkScreen;

export function TeacherHost({ services, profile: { id }, path }: HostProps): JSX.Element {
  const ports = useMemo(() => schoolPorts(services, id), [services, id]);
  return <Room noun="page" load={loadTeacher} props={{ path, ports }} />;
}

/** It outlasts a change of user, so that the new one is offered the assignment that was being added. */
export function HomeworkHost({ services, profile: { id, name }, path }: HostProps): JSX.Element {
  const ports = useMemo(() => schoolPorts(services, id), [services, id]);
  const user = { id, name, guest: id === GUEST.id, change: () => showOverlay(services.overlay$, 'users') };
  const onHandedIn = (assignment: string): void => services.homework.runsOf(id).handedIn(assignment);
  return <Room noun="page" load={loadHomework} props={{ path, ports, user, onHandedIn }} />;
}
