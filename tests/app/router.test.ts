import { expect, test } from 'vitest';
import { parseRoute } from '../../src/app/router';

test.each([
  ['', []],
  ['#/', []],
  ['#factory/', ['factory']],
  ['/factory/one', ['factory', 'one']],
  ['#/factory/a%2Fb%20c', ['factory', 'a/b c']],
  ['#/factory/100%', ['factory', '100%']],
  ['#/factory/one?from=lms', ['factory', 'one']],
])('the route "%s" has the path %j', (route, path) => {
  expect(parseRoute(route)).toEqual(path);
});
