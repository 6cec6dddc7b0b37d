import { useReducer } from 'preact/hooks';

/** For a screen whose model changes in place. The function given renders it again. */
export function useRedraw(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}
