import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { figure } from '../../kit/format';
import { useValue } from '../../kit/use-value';
import { Dialog } from '../../kit/widgets/dialog';
import { Icon } from '../../kit/widgets/icon';
import type { Services } from '../services';
import { ClassInvitation } from './class-invitation';
import { Exit } from './exit';
import type { Launch } from './launch';
import { ScoreDialog } from './score-dialog';
import { MODE_NOTES, UNSCORED_NOTE } from './words';
import './lms.css';

function Unheard({ why }: { why: string }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <span class="status-bar-item lms-warning" role="status">
        <Icon name="warning" /> No score reaches the LMS
      </span>
      <button type="button" class="status-bar-item" onClick={() => setOpen(true)}>
        Why not?
      </button>
      {open && (
        <Dialog title="No score reaches the LMS" onClose={() => setOpen(false)}>
          <p>{why}</p>
          <p>You can still play, but your course site will not hear of it, now or later.</p>
        </Dialog>
      )}
    </>
  );
}

function Heard({ services, launch }: { services: Services; launch: Launch }): JSX.Element {
  const { mode, ledger } = launch;
  const { score, status, refusal } = useValue(launch.receipt$);
  const grading = useValue(ledger.grading$) > 0 && ledger.syllabus.assignment?.grading.basis === 'plan';
  const [open, setOpen] = useState(mode !== 'credit');
  const held = score === undefined ? 'none yet' : `${figure(score)} of 100`;
  const unscored = useValue(ledger.unscored$) && UNSCORED_NOTE.short;
  const trouble = refusal ? 'The LMS refused the latest report' : unscored;
  const warning = mode === 'credit' ? trouble : MODE_NOTES[mode].short;
  return (
    <>
      <span class="status-bar-item" role="status">
        <span>
          LMS score: <b>{held}</b>
          {status !== undefined && status !== 'incomplete' && `, ${status}`}
          {grading && '. Grading your plan…'}
        </span>
        {warning && (
          <span class="lms-warning">
            <Icon name="warning" /> {warning}
          </span>
        )}
      </span>
      <button type="button" class="status-bar-item" onClick={() => setOpen(true)}>
        How it is scored
      </button>
      <Exit services={services} launch={launch} />
      {open && (
        <ScoreDialog launch={launch} withAccounts={services.school !== undefined} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

export function LmsStatus({ services }: { services: Services }): JSX.Element {
  const { school, lms } = services;
  const { launch, assignment } = lms!;
  const unheard = typeof launch === 'string';
  return (
    <div class="lms-status">
      {unheard ? <Unheard why={launch} /> : <Heard services={services} launch={launch} />}
      {school && (
        <ClassInvitation {...{ services, school, assignment }} asking={!unheard && launch.mode === 'credit'} />
      )}
    </div>
  );
}
