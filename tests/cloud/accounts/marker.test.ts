import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LONGEST_ABSENCE_MS, Markers, type Marker } from '../../../src/app/account/marker';
import sample from './samples/marker-1.json';

const markers = new Markers({ apiKey: 'key', projectId: 'demo-school' });
const ada = sample as Marker;
const bob: Marker = { ...ada, id: 'b0b', kept: true, account: { ...ada.account, uid: 'u2' } };
const tokens = (marker: Marker) => `firebase:authUser:key:${markers.appName(marker)}`;

/** Its items are its own keys, as a browser's are. */
function aStorage() {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => (items[key] = value),
    removeItem: (key: string) => delete items[key],
  });
  return items;
}

beforeEach(() => void vi.stubGlobal('localStorage', aStorage()).stubGlobal('sessionStorage', aStorage()));
afterEach(() => void vi.unstubAllGlobals());

test('the first format is taken up, before a sign-in that the PC keeps, and a damaged one is not', () => {
  markers.write(bob);
  sessionStorage.setItem(markers.key, JSON.stringify(sample));
  expect(markers.resume(undefined)).toEqual(ada);
  for (const damaged of [
    '{',
    'null',
    JSON.stringify({ ...sample, account: 4 }),
    JSON.stringify({ ...sample, format: 2 }),
  ]) {
    sessionStorage.setItem(markers.key, damaged);
    expect(markers.resume(undefined)).toEqual(bob);
  }
});

test('a closed tab that is reopened much later is signed out, and its tokens go', () => {
  markers.write({ ...ada, leftAt: Date.now() - LONGEST_ABSENCE_MS / 2 });
  sessionStorage.setItem(tokens(ada), 'secret');
  sessionStorage.setItem('another site’s', 'item');
  expect(markers.resume(undefined)).toEqual(ada);
  expect(sessionStorage.getItem(tokens(ada))).toBe('secret');
  markers.write({ ...ada, leftAt: Date.now() - LONGEST_ABSENCE_MS - 1 });
  expect(markers.resume(undefined)).toBeUndefined();
  expect(Object.keys(sessionStorage)).toEqual(['another site’s']);
});

test('in a SCORM package, only the learner who signed in gets the sign-in back', () => {
  markers.write(bob);
  markers.write({ ...ada, learner: 'lms-ada' });
  expect(markers.resume('lms-ada')?.account).toEqual(ada.account);
  expect(markers.resume('lms-cy')).toBeUndefined();
  expect(markers.resume('lms-ada')).toBeUndefined();
});

test('a tab whose kept sign-in was replaced neither brings it back nor removes the new one', () => {
  const earlier = { ...ada, kept: true };
  markers.write(earlier);
  localStorage.setItem(tokens(earlier), 'secret');
  markers.write(bob);
  markers.update(earlier);
  markers.remove(earlier);
  expect(markers.resume(undefined)).toEqual(bob);
  expect(Object.keys(localStorage)).toEqual([markers.key]);
});
