/** When a game that plays against the clock must stop it. */
import { Observable, distinctUntilChanged, filter, fromEvent, merge } from 'rxjs';

/** Emits when the player turns to the course page, another tab or another window. */
export function turnsAway(): Observable<Event> {
  return merge(fromEvent(window, 'blur'), fromEvent(document, 'visibilitychange').pipe(filter(() => document.hidden)));
}

/** Whether any dialog is open. The app opens its own over a game, as for signing in, and does not ask first. */
export function underDialog(): Observable<boolean> {
  return new Observable<boolean>((subscriber) => {
    const look = (): void => subscriber.next(document.querySelector('[aria-modal=true]') !== null);
    const observer = new MutationObserver(look);
    observer.observe(document.body, { childList: true, subtree: true });
    look();
    return () => observer.disconnect();
  }).pipe(distinctUntilChanged());
}
