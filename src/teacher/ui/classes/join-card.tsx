/** How students get into a class. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { JOIN_ROUTE } from '../../../cloud/classes/documents';
import { closeJoining, renewCode, type TaughtClass } from '../../../cloud/classes/teacher/classes';
import type { Session } from '../../../cloud/session';
import { counted } from '../../../kit/format';
import { Confirm } from '../../../kit/widgets/confirm';
import { CopyBox } from '../../../kit/widgets/copy-box';
import { Icon } from '../../../kit/widgets/icon';
import { Card, Frame, Note, Problems } from '../frame';
import { linkAt } from '../../../kit/share/link';
import { classRoute, useAction } from './signed-in';

/** In two halves, which are easier to copy from a wall. */
export function spacedCode(code: string): string {
  return `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;
}

export interface JoinCardProps {
  session: Session;
  taught: TaughtClass;
  onChange: (taught: TaughtClass) => void;
}

export function JoinCard({ session, taught: { id, code }, onChange }: JoinCardProps): JSX.Element {
  const [asking, setAsking] = useState<'renew' | 'close'>();
  const { problem, run } = useAction();
  const change = (how: typeof renewCode): void => run(() => how(session, id).then(onChange));
  const { url, local } = linkAt(`${JOIN_ROUTE}${code}`, location.href);
  return (
    <Card title="Joining">
      {code === null ? (
        <div class="teach-row">
          <p>Joining is closed. Those who have joined are still in the class.</p>
          <button type="button" class="button" onClick={() => change(renewCode)}>
            Open it with a new code
          </button>
        </div>
      ) : (
        <>
          <div class="teach-row">
            <p>
              <span class="visually-hidden">The code is </span>
              <b class="classes-code classes-large">{spacedCode(code)}</b>
            </p>
            <a class="button" href={`#${classRoute(id, 'code')}`}>
              <Icon name="board" /> Show on a projector
            </a>
          </div>
          <CopyBox label="Link to join" text={url} action="Copy the link" rows={2} primary={false}>
            <button type="button" class="button" onClick={() => setAsking('renew')}>
              New code
            </button>
            <button type="button" class="button" onClick={() => setAsking('close')}>
              Close joining
            </button>
          </CopyBox>
          {local && (
            <p class="teach-hint">
              This link works only on this PC. The code works wherever your school’s Shopfloor does.
            </p>
          )}
        </>
      )}
      <Problems of={[problem]} />
      {asking && (
        <Confirm
          title={asking === 'renew' ? 'Replace the code?' : 'Close joining?'}
          action={asking === 'renew' ? 'Replace it' : 'Close it'}
          onConfirm={() => change(asking === 'renew' ? renewCode : closeJoining)}
          onClose={() => setAsking(undefined)}
        >
          <p>
            This code stops working for good, also in links and SCORM packages that carry it. Those who have joined stay
            in the class.
          </p>
        </Confirm>
      )}
    </Card>
  );
}

/** For the class to see, so it has no names. */
export function JoinPoster({
  taught: { id, name, code },
  joined,
}: {
  taught: TaughtClass;
  joined: number | undefined;
}): JSX.Element {
  const { url: site } = linkAt('', location.href);
  return (
    <Frame title={name} caption="Join the class" back={[classRoute(id), 'Class page']}>
      {code === null ? (
        <Note>Joining is closed.</Note>
      ) : (
        <div class="teach-card classes-poster">
          <p>Open {site ? <b>{site.replace(/^https:\/\//, '')}</b> : 'Shopfloor'}</p>
          <p>
            Choose <b>Homework</b>, sign in, and join with
          </p>
          <p class="classes-code">{spacedCode(code)}</p>
          <p role="status">{joined !== undefined && `${counted(joined, 'student has', 'students have')} joined`}</p>
        </div>
      )}
    </Frame>
  );
}
