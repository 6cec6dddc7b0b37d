import fc from 'fast-check';
import { strFromU8, strToU8 } from 'fflate';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { packageFiles, settingsFor, type PackageOrder } from '../../src/lms/scorm/package';
import { readPortable } from '../../src/lms/scorm/portable';
import { markOf, merged, readResults, resultsText, type LevelResult } from '../../src/lms/scorm/results';
import { MOST_LEVELS, packageSettingsText, readPackageSettings } from '../../src/lms/scorm/settings';

const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const declared = (script: string): unknown => runInNewContext(`${script}; shopfloorPackage`);
const SEEDED = { seed: 7, numRuns: 100 };

const maybe = <T>(some: fc.Arbitrary<T>) => fc.option(some, { nil: undefined });
const aResult: fc.Arbitrary<LevelResult> = fc.record({
  used: fc.nat(9999),
  finished: fc.nat(9999),
  best: maybe(fc.record({ won: fc.boolean(), stars: fc.nat(3), score: fc.integer().map((cents) => cents / 100) })),
  earned: fc.nat(3),
  rightEstimates: maybe(fc.nat(20)),
});
const someResults = fc.array(aResult).map((all) => new Map(all.map((result, at) => [markOf(`level ${at}`), result])));

describe('suspend_data', () => {
  test('of format 1 or 2 is read whole', () => {
    expect(Object.fromEntries(readResults(sample('suspend-data-1.txt')))).toEqual({
      [markOf('bird-boxes')]: { used: 2, finished: 2, earned: 3, best: { won: true, stars: 3, score: 278.41 } },
      [markOf('loudspeakers')]: { used: 1, finished: 1, earned: 0, best: { won: false, stars: 0, score: -1200.5 } },
      [markOf('coffee-beans', '0123456789ab')]: {
        used: 2,
        finished: 1,
        earned: 2,
        rightEstimates: 1,
        best: { won: true, stars: 1, score: 5000 },
      },
      [markOf('desk-lamps', '0123456789ab')]: { used: 1, finished: 0, earned: 0 },
    });
  });

  test('cut off anywhere gives exactly the levels that are whole', () => {
    fc.assert(
      fc.property(someResults, fc.nat(400), (results, cut) => {
        const text = resultsText(results);
        expect([...readResults(text)]).toEqual([...results]);
        const whole = Math.max(0, text.slice(0, cut).split(';').length - 2);
        expect([...readResults(text.slice(0, cut))]).toEqual([...results].slice(0, whole));
      }),
      SEEDED,
    );
  });

  test('of another kind gives nothing, and one damaged entry spoils no other', () => {
    for (const foreign of [undefined, 7, '', '{"slide":7}', sample('suspend-data-1.txt').replace('r1;', 'r2;')])
      expect(readResults(foreign).size).toBe(0);
    expect(readResults(sample('suspend-data-1.txt').replace(',2,2,3,', ',2,2,9,')).size).toBe(3);
  });

  test('fits 4,096 ASCII characters with the most levels and the longest figures', () => {
    const best = { won: true, stars: 3, score: -1e30 };
    const result = { used: 1e9, finished: 1e9, earned: 3, rightEstimates: 1e9, best };
    const text = resultsText(new Map(Array.from({ length: MOST_LEVELS }, (_, at) => [markOf(`級 ${at}`), result])));
    expect(text).toMatch(/^[\w,;-]{1,4096}$/);
    expect(readResults(text).size).toBe(MOST_LEVELS);
  });

  test('merges two copies the same way round either way, and lowers neither', () => {
    fc.assert(
      fc.property(aResult, aResult, (one, other) => {
        const both = merged(one, other);
        expect(merged(other, one)).toEqual(both);
        expect(both.earned).toBeGreaterThanOrEqual(one.earned);
        expect(both.used).toBeGreaterThanOrEqual(one.used);
        expect(both.best?.stars ?? -1).toBeGreaterThanOrEqual(one.best?.stars ?? -1);
      }),
      SEEDED,
    );
  });
});

const ORDER: PackageOrder = { edition: '1.2', content: { levels: [{ id: 'one', title: 'One' }] }, breakRoom: true };
const BUILD: Record<string, string> = {
  'index.html': '<link href="./icon.svg" /><script src="./firebase-settings.js"></script><script src="./shopfloor.js">',
  'icon.svg': '<svg/>',
  'licences.txt': 'MIT',
  'shopfloor.js': 'play();',
  'firebase-settings.js': 'const firebaseConfig = { projectId: "the-site" };',
};
const portable = (changes = {}) => readPortable((name) => Promise.resolve(strToU8({ ...BUILD, ...changes }[name])));

describe('a package', () => {
  test('of format 1 is read whole, and a newer or damaged one is refused', () => {
    const settings = declared(sample('package-1.txt')) as object;
    expect(readPackageSettings(settings)).toEqual({ ...settings, format: 2, texts: {}, title: 'Week 1: café' });
    const second = declared(sample('package-2.txt'));
    expect(readPackageSettings(second)).toEqual(second);
    expect(() => readPackageSettings({ ...settings, format: 3 })).toThrow('newer version');
    expect(() => readPackageSettings({ ...settings, levels: [] })).toThrow('damaged');
  });

  test('keeps any title as text in its script, which is ASCII', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 50 }), (typed) => {
        const title = `"</script>${typed}.`;
        const script = packageSettingsText(settingsFor({ ...ORDER, title }));
        expect(script).toMatch(/^[\n -;=-~]+$/);
        expect(readPackageSettings(declared(script)).title).toBe(title);
      }),
      { ...SEEDED, numRuns: 25 },
    );
  });

  test.each([
    ['1.2', 'adlcp:scormtype="sco"', 'adlcp_rootv1p2'],
    ['2004', 'adlcp:scormType="sco"', 'adlcp_v1p3'],
  ] as const)(
    'for SCORM %s has that edition’s manifest, and none of the site’s Firebase settings',
    async (edition, ...marks) => {
      const files = packageFiles(await portable(), settingsFor({ ...ORDER, edition, title: 'A\u0000\uD800B' }));
      const manifest = strFromU8(files['imsmanifest.xml']);
      for (const mark of [...marks, '<title>A  B</title>']) expect(manifest).toContain(mark);
      expect(manifest).not.toMatch(/mastery|minNormalizedMeasure/i);
      expect(strFromU8(files['firebase-settings.js'])).toBe('const firebaseConfig = null;\n');
    },
  );

  test('is not made from a host’s own page for a missing file', async () => {
    await expect(portable({ 'shopfloor.js': '<!DOCTYPE html>Not found' })).rejects.toThrow('shopfloor.js is missing');
    await expect(portable({ 'index.html': '<html>Log in' })).rejects.toThrow('is not Shopfloor’s');
  });

  test.each([
    [{ title: 'x'.repeat(121) }, 'at most 120 characters'],
    [{ classCode: 'ABCD2345' }, 'needs the school’s Firebase settings'],
    [{ classCode: 'ABCD0000', school: { apiKey: 'a', projectId: 'demo' } }, 'A class code has 8'],
  ])('is refused for %j', (changes, message) => {
    expect(() => settingsFor({ ...ORDER, ...changes })).toThrow(message);
  });
});
