/** Listening, which only the full Firestore SDK can do. It is large, so reach this file through `import()`. */
import { Observable, type Subscriber } from 'rxjs';
import {
  collection,
  connectFirestoreEmulator,
  disableNetwork,
  doc,
  enableNetwork,
  initializeFirestore,
  memoryLocalCache,
  onSnapshot,
  query,
  setLogLevel,
  terminate,
  where,
  type Firestore,
  type Unsubscribe,
} from 'firebase/firestore';
import { hostAndPort, type Connection } from './connection';

/** A document that has not changed is the same object. */
export interface Found {
  id: string;
  data: Record<string, unknown>;
}

/** One field only: two would need an index. */
export type Filter = [field: string, test: '==' | '>=' | 'array-contains', value: string | Date];

const open = new WeakMap<Connection, { db: Firestore; listeners: number }>();

function start({ app, settings }: Connection): Firestore {
  // It would log each lost connection as an error. The page says so itself.
  setLogLevel('silent');
  const db = initializeFirestore(app, { localCache: memoryLocalCache() });
  if (settings.emulators) connectFirestoreEmulator(db, ...hostAndPort(settings.emulators.firestore));
  return db;
}

type Hearer = Subscriber<Found[] | undefined>;

function listenToQuery(db: Firestore, path: string, hearer: Hearer, filter?: Filter): Unsubscribe {
  const found = new Map<string, Found>();
  return onSnapshot(
    query(collection(db, path), ...(filter ? [where(...filter)] : [])),
    { includeMetadataChanges: true },
    (snapshot) => {
      for (const { type, doc: one } of snapshot.docChanges()) {
        if (type === 'removed') found.delete(one.id);
        else found.set(one.id, { id: one.id, data: one.data() });
      }
      hearer.next(snapshot.metadata.fromCache ? undefined : [...found.values()]);
    },
    (error) => hearer.error(error),
  );
}

function listenToDocument(db: Firestore, path: string, hearer: Hearer): Unsubscribe {
  return onSnapshot(
    doc(db, path),
    { includeMetadataChanges: true },
    (one) => hearer.next(one.metadata.fromCache ? undefined : one.exists() ? [{ id: one.id, data: one.data() }] : []),
    (error) => hearer.error(error),
  );
}

/**
 * All that is found at a collection's or a document's path, again at each change, and `undefined` while Firebase is out
 * of reach. The SDK reconnects by itself, and is shut down, with all that it holds, when its last listener ends.
 */
export function watch(connection: Connection, path: string, filter?: Filter): Observable<Found[] | undefined> {
  return new Observable((subscriber) => {
    const shared = open.get(connection) ?? { db: start(connection), listeners: 0 };
    open.set(connection, shared);
    const listen = path.split('/').length % 2 === 0 ? listenToDocument : listenToQuery;
    const stop = listen(shared.db, path, subscriber, filter);
    shared.listeners++;
    return () => {
      stop();
      if (--shared.listeners > 0) return;
      open.delete(connection);
      terminate(shared.db).catch(() => undefined);
    };
  });
}

/** Cuts short the SDK's wait before its next try, which grows to a minute. */
export async function reconnect(connection: Connection): Promise<void> {
  const db = open.get(connection)?.db;
  if (db) await Promise.all([disableNetwork(db), enableNetwork(db)]);
}
