import { Scorm12API, Scorm2004API } from 'scorm-again';
import { describe, expect, test } from 'vitest';
import { findApi, type Frame } from '../../src/lms/scorm/api';
import type { Standing, Status } from '../../src/lms/scorm/score';
import { ScormSession } from '../../src/lms/scorm/session';
import type { Edition } from '../../src/lms/scorm/settings';

const QUIET = { logLevel: 5 } as const;

function anLms(edition: Edition, cmi: object = {}) {
  const lms = edition === '1.2' ? new Scorm12API(QUIET) : new Scorm2004API(QUIET);
  lms.loadFromJSON({ cmi });
  const page = { parent: null, API: lms, API_1484_11: lms };
  const begin = () => new ScormSession(findApi(page, edition)!, edition);
  return { lms, begin, cmi: () => JSON.parse(JSON.stringify(lms.cmi)) as object };
}

const standing = (score: number, status: Status): Standing => ({ score, status, points: 0, outOf: 0, progress: 0.5 });
const AN_HOUR_AND_A_BIT = 3_723_400;

describe('the API', () => {
  /** As a window of another origin does, it gives only its parent and its opener. */
  const foreign = (around: Frame): Frame =>
    new Proxy(around, {
      get(target, name) {
        if (name === 'parent' || name === 'opener') return target[name];
        throw new Error('SecurityError');
      },
    });
  const course = { parent: null, API: { LMSInitialize: () => true } };

  test('is found beyond other origins, and in the parents of a parent’s opener', () => {
    expect(findApi({ parent: foreign({ parent: course }) }, '1.2')?.initialize()).toBe(true);
    expect(findApi({ parent: { parent: null, opener: { parent: course } } }, '1.2')?.initialize()).toBe(true);
  });

  test('is not another edition’s, a frame of the same name, or out of reach', () => {
    const top = { API: foreign(course), parent: null as Frame | null, opener: foreign(course) };
    top.parent = top;
    expect(findApi(top, '1.2')).toBeUndefined();
    expect(findApi(course, '2004')).toBeUndefined();
  });
});

test('1.2 gets the score, the status and the time in its own form', () => {
  const { begin, cmi } = anLms('1.2', { core: { student_id: '00123', student_name: 'King, Ada B.' } });
  const session = begin();
  session.report(standing(33.33, 'completed'), 'data', AN_HOUR_AND_A_BIT);
  expect(session.learner).toEqual({ id: '00123', name: 'Ada B. King' });
  expect(session.receipt).toEqual({ score: 33.33, status: 'completed' });
  expect(cmi()).toMatchObject({
    suspend_data: 'data',
    core: { score: { raw: '33.33', min: '0', max: '100' }, lesson_status: 'completed', exit: 'suspend' },
  });
  expect(cmi()).toMatchObject({ core: { session_time: expect.stringMatching(/^0+1:02:03$/) } });
});

test('2004 gets them in its own', () => {
  const { begin, cmi } = anLms('2004', { learner_id: '7', learner_name: '{lang=en}Ada King' });
  const session = begin();
  expect(cmi()).toMatchObject({ completion_status: 'incomplete', success_status: 'unknown', exit: 'suspend' });
  session.report(standing(33.33, 'passed'), 'data', AN_HOUR_AND_A_BIT);
  expect(session.learner.name).toBe('Ada King');
  expect(cmi()).toMatchObject({
    score: { raw: '33.33', scaled: '0.3333' },
    completion_status: 'completed',
    success_status: 'passed',
    progress_measure: '0.5',
    session_time: 'PT1H2M3S',
  });
});

test.each([
  ['1.2', { core: { lesson_status: 'passed', score: { raw: '8', max: '10' } } }],
  ['2004', { completion_status: 'completed', success_status: 'passed', score: { scaled: '0.8' } }],
] as const)('%s keeps a higher score and status that it has, on whatever scale', (edition, held) => {
  const { begin, cmi } = anLms(edition, held);
  const session = begin();
  session.report(standing(50, 'incomplete'), 'data', 0);
  expect(cmi()).toMatchObject(held);
  expect(session.receipt).toEqual({ score: 80, status: 'passed' });
});

test.each([
  ['1.2', { core: { lesson_mode: 'browse' } }, 'practice'],
  ['1.2', { core: { credit: 'no-credit' } }, 'practice'],
  ['2004', { mode: 'review' }, 'review'],
] as const)('%s with %j is told nothing', (edition, held, mode) => {
  const { begin, cmi } = anLms(edition, held);
  const session = begin();
  const before = cmi();
  session.report(standing(50, 'passed'), 'data', 1000);
  expect(session.mode).toBe(mode);
  expect(cmi()).toEqual(before);
  expect(JSON.stringify(before)).not.toMatch(/incomplete|"suspend"/);
});

test('2004 takes up a session that is open already', () => {
  const { begin } = anLms('2004', { learner_id: '7' });
  begin();
  expect(begin().learner.id).toBe('7');
});

test.each(['1.2', '2004'] as const)('%s does not begin again a session that has ended, and says why', (edition) => {
  const { begin } = anLms(edition);
  begin().finish(true);
  expect(begin).toThrow(/^Error 10[14]/);
});

test('a score whose commit throws is not said to be there, and is sent with the next', () => {
  const { begin, lms } = anLms('1.2');
  const session = begin();
  const { LMSCommit } = lms as { LMSCommit: unknown };
  Object.assign(lms, {
    LMSCommit() {
      throw new Error('Offline');
    },
  });
  session.report(standing(50, 'passed'), 'data', 0);
  expect(session.receipt).toEqual({ score: undefined, status: 'incomplete', refusal: 'It gave no reason.' });
  Object.assign(lms, { LMSCommit });
  session.report(standing(50, 'passed'), 'data', 0);
  expect(session.receipt).toEqual({ score: 50, status: 'passed' });
});
