import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../../cloud/session';
import { allowChat, allowsChat } from '../../../cloud/tables/chat-switch';
import { useAction, useLoaded } from '../../../kit/hooks';
import { Card, Problems } from '../frame';

export function ChatSwitch({ session, classId }: { session: Session; classId: string }): JSX.Element {
  const stored = useLoaded(() => allowsChat(session, classId), [classId]);
  const [chosen, setChosen] = useState<boolean>();
  const { busy, problem, run } = useAction();
  const allowed = chosen ?? stored.value;
  const flip = (): void => run(() => allowChat(session, classId, !allowed).then(() => setChosen(!allowed)));
  return (
    <Card title="Chat in Snakes and Ladders">
      {allowed !== undefined && (
        <div class="teach-row">
          <p role="status">
            Chat is <b>{allowed ? 'on' : 'off'}</b> for this class.
          </p>
          <button type="button" class="button" aria-disabled={busy} onClick={flip}>
            Turn chat {allowed ? 'off' : 'on'}
          </button>
        </div>
      )}
      <Problems of={[stored.failure, problem]} />
      <p class="teach-hint">
        Only the players at an online table can read its chat. While it is off, your students have none at any table,
        unless they leave the class or alter the game’s code.
      </p>
    </Card>
  );
}
