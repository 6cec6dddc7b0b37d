import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useAction, useLatest, useLoaded } from '../../../../kit/hooks';
import { nameAt } from '../../../../kit/table';
import { CHAT_LIMITS } from '../../../../kit/tables';
import type { TableProps } from './countdown';
import { Act, LineField, Problem } from './parts';

function Talk({ table, tables: { chat, uid }, onRefused }: TableProps & { onRefused: () => void }): JSX.Element {
  const lines = useLatest(useMemo(() => chat.lines(table.code), [chat, table.code]));
  const [mutings, setMutings] = useState(0);
  const { value: muted, failure } = useLoaded(() => chat.muted(), [mutings]);
  const [typed, setTyped] = useState('');
  const action = useAction();
  const log = useRef<HTMLDivElement>(null);
  const shown = (muted && lines?.filter((line) => !muted.includes(line.uid))) ?? [];
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [shown.at(-1)?.id]);

  async function send(): Promise<void> {
    await chat.say(table, typed).catch((error: unknown) => {
      onRefused();
      throw error;
    });
    // More may have been typed meanwhile.
    setTyped((now) => (now.startsWith(typed) ? now.slice(typed.length) : now));
  }
  const mute = (other: string, on: boolean): Promise<void> => chat.mute(other, on).then(() => setMutings(mutings + 1));

  return (
    <>
      <div ref={log} class="online-lines" role="log" aria-label="Lines of chat" tabIndex={0}>
        {shown.length === 0 && (
          <small>{muted && lines?.length ? 'Muted lines are hidden.' : 'Only this table’s players can read it.'}</small>
        )}
        {shown.map((line) => (
          <p key={line.id}>
            <b>
              <bdi>{nameAt(table, line.uid)}</bdi>:
            </b>{' '}
            <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      <LineField
        label="Say something"
        bare
        verb="Send"
        most={CHAT_LIMITS.characters}
        value={typed}
        onInput={setTyped}
        onEnter={() => action.run(send)}
      />
      <Problem of={action.problem ?? failure} />
      <div class="online-row">
        {muted &&
          table.players
            .filter((other) => other !== uid)
            .map((other) => (
              <Act key={other} action={action} does={() => mute(other, !muted.includes(other))} look="small">
                {muted.includes(other) ? 'Unmute' : 'Mute'} {nameAt(table, other)}
              </Act>
            ))}
      </div>
    </>
  );
}

export function ChatPanel(props: TableProps): JSX.Element {
  const { table, tables, trouble } = props;
  // Listening to the switch would cost reads at every table, so it is read again only for a reason.
  const [askings, setAskings] = useState(0);
  const askAgain = (): void => setAskings(askings + 1);
  const wasOpen = useRef(false);
  const { value, failure } = useLoaded(() => tables.chat.isOpen(table), [askings, trouble === undefined]);
  // A lost connection must not take away what is being typed.
  wasOpen.current = value ?? wasOpen.current;
  return (
    <section class="online-chat" aria-label="Chat">
      <h2>Chat</h2>
      {wasOpen.current && <Talk {...props} onRefused={askAgain} />}
      {value === false && (
        <p>
          <span role="status">A teacher has turned off the chat.</span>{' '}
          <button type="button" class="link" onClick={askAgain}>
            See if it is back on
          </button>
        </p>
      )}
      {!wasOpen.current && trouble === undefined && <Problem of={failure} />}
    </section>
  );
}
