import { Timestamp, collection, deleteDoc, deleteField, doc, getDoc, getDocs } from 'firebase/firestore/lite';
import { serverTimestamp, setDoc, updateDoc } from 'firebase/firestore/lite';
import { beforeAll, expect, test } from 'vitest';
import { joinClass } from '../../../src/cloud/classes/student/joining';
import { createClass } from '../../../src/cloud/classes/teacher/classes';
import type { Session } from '../../../src/cloud/session';
import { aSchool, aUser } from '../emulators';

const REFUSED = { code: 'permission-denied' };
let teacher: Session, ann: Session, bob: Session, outsider: Session, classId: string;

beforeAll(async () => {
  const school = await aSchool();
  [teacher, ann, bob, outsider] = await Promise.all(
    ['Olga', 'Ann', 'Bob', 'Eve'].map((name) => aUser(school, name, { verified: true })),
  );
  const { id, code } = await createClass(teacher, 'Ops');
  classId = id;
  await Promise.all([ann, bob].map((student) => joinClass(student, code)));
});

const slot = (number: number) => `factory_${String(number).padStart(16, '0')}`;
const all = ({ connection }: Session) => collection(connection.db, 'classes', classId, 'shared');
const at = (user: Session, owner = user) => doc(all(user), owner.account$.value.uid);
const aLevel = (changes = {}) => ({ title: 'Mugs', pack: 'z1abc', sharedAt: serverTimestamp(), ...changes });

function put(user: Session, number: number, changes: object = {}, owner = user) {
  const signed = { format: 1, author: owner.account$.value.name, byTeacher: owner === teacher };
  const fields = { ...signed, levels: { [slot(number)]: aLevel() }, last: slot(number), changedAt: serverTimestamp() };
  return setDoc(at(user, owner), { ...fields, ...changes }, { merge: true });
}

function remove(user: Session, owner: Session, number: number, changes = {}) {
  const fields = { [`levels.${slot(number)}`]: deleteField(), last: slot(number), changedAt: serverTimestamp() };
  return updateDoc(at(user, owner), { ...fields, ...changes });
}

const refused = (...requests: Promise<unknown>[]) =>
  Promise.all(requests.map((request) => expect(request).rejects.toMatchObject(REFUSED)));

test('the class reads what is shared, and only its author or the teacher takes it away', async () => {
  for (const number of [1, 2]) await put(ann, number);
  for (const reader of [bob, teacher]) expect((await getDocs(all(reader))).size).toBe(1);
  await refused(getDocs(all(outsider)), getDoc(at(outsider, ann)), put(outsider, 1));
  await refused(put(bob, 3, {}, ann), remove(bob, ann, 1), deleteDoc(at(bob, ann)));
  await refused(
    put(teacher, 1, {}, ann),
    remove(teacher, ann, 1, { author: 'Bob' }),
    remove(ann, ann, 1, { author: 'Bob' }),
  );
  await remove(teacher, ann, 1);
  await remove(ann, ann, 2);
  expect((await getDoc(at(ann))).get('levels')).toEqual({});
  await deleteDoc(at(teacher, ann));
});

test('nobody signs another’s name, or passes as the teacher', async () => {
  await refused(
    put(ann, 1, { author: 'Bob' }),
    put(ann, 1, { author: 'Olga', byTeacher: true }),
    put(ann, 1, { byTeacher: true }),
  );
  await refused(put(teacher, 1, { author: 'Ann' }));
});

test('a level out of shape is refused', async () => {
  const levels = (changes: object) => ({ levels: { [slot(1)]: aLevel(changes) } });
  await refused(
    ...[
      { format: 2 },
      { extra: 1 },
      { changedAt: Timestamp.fromMillis(0) },
      { last: 'x', levels: { x: aLevel() } },
      { levels: { [slot(1)]: aLevel(), [slot(2)]: aLevel() } },
      levels({ extra: 1 }),
      levels({ title: 'x'.repeat(201) }),
      levels({ pack: 'z1'.padEnd(40_001, 'a') }),
      levels({ pack: 'z1é' }),
      levels({ sharedAt: Timestamp.fromMillis(0) }),
    ].map((changes) => put(ann, 1, changes)),
  );
  await put(ann, 1, levels({ pack: 'z1'.padEnd(40_000, 'a') }));
});

test('a member has five levels and the teacher twenty, and either may replace one', async () => {
  const fill = async (user: Session, most: number) => {
    for (let number = 1; number <= most; number++) await put(user, number);
    await refused(put(user, most + 1));
    await put(user, most);
  };
  await Promise.all([fill(bob, 5), fill(teacher, 20)]);
});
