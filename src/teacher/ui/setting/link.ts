import type { Assignment } from '../../assignment/assignment';
import { packAssignment } from '../../assignment/assignment-file';
import { LINK_ROUTE } from '../../papers';

/** Characters. Longer addresses are cut off by some mail programs and link fields. */
const SAFE_LENGTH = 2000;

export interface Link {
  url: string;
  /** It names a place on the teacher's own PC, which a click on a student's will not reach. */
  local: boolean;
  long: boolean;
}

/** `page` is this page's address. Its query is left out, since an LMS may have put the teacher's own session in it. */
export function linkAt(route: string, page: string): Link {
  const { protocol, hostname, host, pathname } = new URL(page);
  const onDisk = protocol === 'file:';
  // A path on the disk would only tell students the names of the teacher's folders.
  const url = `${onDisk ? '' : `${protocol}//${host}${pathname}`}${route}`;
  const local = onDisk || /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?])$/.test(hostname);
  return { url, local, long: url.length > SAFE_LENGTH };
}

export function linkTo(assignment: Assignment, page: string): Link {
  return linkAt(`${LINK_ROUTE}${packAssignment(assignment)}`, page);
}
