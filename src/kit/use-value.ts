import { useLayoutEffect, useState } from 'preact/hooks';
import type { BehaviorSubject } from 'rxjs';

/** The subject's value. The component renders again when it changes. */
export function useValue<T>(subject: BehaviorSubject<T>): T {
  const [, setValue] = useState(subject.value);
  useLayoutEffect(() => {
    const subscription = subject.subscribe((value) => setValue(value));
    return () => subscription.unsubscribe();
  }, [subject]);
  return subject.value;
}
