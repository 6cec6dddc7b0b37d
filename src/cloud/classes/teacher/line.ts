/** A teacher's line to one class. */
import { collection, doc, type CollectionReference } from 'firebase/firestore/lite';
import type { Observable } from 'rxjs';
import { Listening } from '../../listening';
import type { Session } from '../../session';
import type { Filter, Found } from '../../watch';

export type { LiveStatus } from '../../listening';

export class Line extends Listening {
  constructor(
    session: Session,
    readonly classId: string,
  ) {
    super(session, doc(session.connection.db, 'classes', classId));
  }

  collection(name: string): CollectionReference {
    return collection(this.session.connection.db, 'classes', this.classId, name);
  }

  watch(name: string, only?: Filter): Observable<Found[] | undefined> {
    return this.hear(this.collection(name).path, only);
  }
}
