import { doc, getDoc, writeBatch } from 'firebase/firestore/lite';
import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { ParcelFault, openParcel, setParcel, wrap, type ParcelFields } from '../../src/cloud/parcel';
import { aSchool, aUser, inConsole, setInConsole } from './emulators';

/** Text that deflates to about this many bytes. */
const noise = (bytes: number) => randomBytes(bytes).toString('base64');

/** The rules are tested with the documents that use parcels. */
async function anOpenShelf() {
  const school = await aSchool('true');
  const { db } = (await aUser(school, 'Ada')).connection;
  const ref = doc(db, 'things/one');
  const fields = async () => (await getDoc(ref)).data() as ParcelFields;
  async function put(value: unknown, partsBefore = 0) {
    const batch = writeBatch(db);
    setParcel(batch, ref, {}, wrap(value), partsBefore);
    await batch.commit();
  }
  return { school, put, fields, open: async () => openParcel(db, ref.path, await fields()) };
}

test('a value too large for one document goes in parts, and a smaller one leaves none behind', async () => {
  const { school, put, fields, open } = await anOpenShelf();
  const large = { log: noise(2_000_000), name: 'Zoë 工' };
  await put(large);
  expect((await fields()).parts).toBe(2);
  expect(await open()).toEqual(large);
  await put([1], 2);
  expect(await open()).toEqual([1]);
  expect((await inConsole(school, 'things/one/parts')).size).toBe(0);
});

test('a part that was swapped is noticed', async () => {
  const { school, put, open } = await anOpenShelf();
  await put(noise(1_000_000));
  await setInConsole(school, 'things/one/parts/1', { body: { bytesValue: noise(100) } });
  await expect(open()).rejects.toBeInstanceOf(ParcelFault);
});

test('a value past the limit is refused, with the limit', () => {
  expect(() => wrap(noise(3_700_000))).toThrow('3.6 MB');
});
