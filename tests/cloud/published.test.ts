import { expect, test } from 'vitest';
import { connect } from '../../src/cloud/connection';
import { askAgainSoon, fetchLevels, keptLevels } from '../../src/cloud/published/kept';
import { publish } from '../../src/cloud/published/levels';
import { openStore } from '../../src/progress/store';
import { aPc } from '../progress/builders';
import { aSchool, aUser, setInConsole } from './emulators';
import sample from './samples/published-1.json' with { type: 'json' };

const MUGS = { name: 'mugs', title: 'Mugs', text: '{"id": "mugs"}' };

async function aGuest() {
  const settings = await aSchool();
  const connection = connect(settings);
  const school = { settings, connection: () => Promise.resolve(connection) };
  const store = await openStore(aPc());
  const fetch = () => (askAgainSoon(store), fetchLevels(store, school));
  return { settings, school, store, fetch, levels: () => keptLevels(store, school, 'factory') };
}

test('a guest’s PC follows levels as they are published, replaced and withdrawn', async () => {
  const { settings, school, store, fetch, levels } = await aGuest();
  const admin = await aUser(settings, 'Ada', { verified: true });
  await setInConsole(settings, `admins/${admin.account$.value.email}`);
  const send = (name: string, text?: string, game = 'factory') =>
    publish(admin.connection.db, { game, name, title: name }, text);
  await send('a', 'one');
  await send('b', 'two');
  await send('c', 'three', 'sheepdog');
  expect(await fetch()).toBe(true);
  expect((await levels()).map(({ text }) => text)).toEqual(['one', 'two']);
  expect(await fetch()).toBe(false);

  await send('a');
  await send('b', 'mended');
  expect(await fetchLevels(store, school), 'it has only just asked').toBe(false);
  expect(await fetch()).toBe(true);
  expect(await levels()).toEqual([{ name: 'b', title: 'b', text: 'mended' }]);
});

test('format 1 is read, across pages, beside a damaged document and a newer one', async () => {
  const { settings, fetch, levels, store } = await aGuest();
  const on = (day: number) => ({
    ...sample.document,
    publishedAt: { timestampValue: new Date(day * 864e5).toISOString() },
  });
  await Promise.all([
    ...Array.from({ length: 50 }, (_, day) => setInConsole(settings, `levels/frenzy_${day}`, on(day + 1))),
    setInConsole(settings, 'levels/factory_damaged', { ...on(60), body: { stringValue: 'typed in' } }),
    setInConsole(settings, 'levels/factory_newer', { ...on(61), format: { integerValue: '2' } }),
    setInConsole(settings, 'levels/factory_undated', { ...sample.document, publishedAt: { stringValue: 'today' } }),
    setInConsole(settings, 'levels/factory_mugs', sample.document),
  ]);
  await fetch();
  expect(await levels()).toEqual([{ ...MUGS, name: 'damaged', text: '' }, { ...MUGS, name: 'newer', text: '' }, MUGS]);
  expect((await store.database.papers.toArray()).map(({ data }) => data)).toContainEqual(sample.kept);
});

test('a PC’s copy of format 1 is read', async () => {
  const { settings, store, levels } = await aGuest();
  const shelf = `published/${settings.projectId}`;
  await store.database.papers.put({ profile: 'school', shelf, id: 'factory_mugs', data: sample.kept });
  expect(await levels()).toEqual([MUGS]);
});
