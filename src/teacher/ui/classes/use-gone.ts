import { useEffect } from 'preact/hooks';
import { exhaustMap, filter } from 'rxjs';
import { NO_SUCH_CLASS, findClass } from '../../../cloud/classes/teacher/classes';
import type { Line } from '../../../cloud/classes/teacher/line';
import { messageOf } from '../../../kit/message-of';

/** To a page that is open, a class deleted on another PC looks like a fault in the rules, so this asks which it is. */
export function useGone(line: Line | undefined, onGone: () => void): void {
  useEffect(() => {
    const subscription = line?.status$
      .pipe(
        filter(({ state }) => state === 'cut'),
        exhaustMap(() => findClass(line.session, line.classId).catch(messageOf)),
        filter((found) => found === NO_SUCH_CLASS),
      )
      .subscribe(onGone);
    return () => subscription?.unsubscribe();
  }, [line]);
}
