import { linkAt, type Link } from '../../../kit/share/link';
import type { Assignment } from '../../assignment/assignment';
import { packAssignment } from '../../assignment/assignment-file';
import { LINK_ROUTE } from '../../papers';

export function linkTo(assignment: Assignment, page: string): Link {
  return linkAt(`${LINK_ROUTE}${packAssignment(assignment)}`, page);
}
