/** Tells a screen reader what happens in a run, and how it stands when asked. */
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { distinctUntilChanged, skip } from 'rxjs';
import { createAnnouncer } from '../../../../kit/announcer';
import { say } from '../../../../kit/widgets/say';
import { standingsOf } from '../../analysis/stalls';
import { useDesk } from '../desk';
import { keyed } from '../words';
import { keyHelp } from './key-help';
import { newsOf } from './news';
import { spokenReport } from './state-of-play';

export function Announcements(): JSX.Element {
  const { session, ports } = useDesk();
  const announcer = useMemo(() => createAnnouncer(say), [session]);

  function report(): void {
    const { factory, phase, paused$ } = session;
    const clock = phase === 'ended' ? 'The run is over. ' : paused$.value ? 'Paused. ' : '';
    announcer.answer(clock + spokenReport(factory, standingsOf(factory)));
  }

  useEffect(() => {
    // This is first drawn just after Start. A saved run opens paused.
    if (!session.paused$.value && !session.rushing) announcer.answer(`Running. ${keyHelp(ports.keys)}`);
    const subscription = session.events$.subscribe((event) => {
      const news = !session.rushing && newsOf(session.factory, event, ports.preferences.read().verbosity);
      if (news) announcer.hear(news);
      else if (session.rushing || event.kind === 'ended') announcer.hush();
    });
    subscription.add(ports.keys.actions$.subscribe((action) => action === 'report' && report()));
    subscription.add(
      session.paused$.pipe(distinctUntilChanged(), skip(1)).subscribe((paused) => {
        // A dialog stops the clock too, and speaks for itself.
        const told = session.phase === 'running' && !document.querySelector('[aria-modal=true]');
        if (told) announcer.answer(paused ? 'Paused.' : session.rushing ? 'Running to the end.' : 'Running.');
      }),
    );
    subscription.add(() => announcer.hush());
    return () => subscription.unsubscribe();
  }, [session, ports]);

  return (
    <button
      type="button"
      class="button primary when-focused"
      title={keyed('Say how it stands', ports.keys.label('report'))}
      onClick={report}
    >
      Say how it stands
    </button>
  );
}
