/** Reading a player's file, and saying what is wrong with it. */
import type { ComponentChildren, JSX } from 'preact';
import { decodeText } from '../decode-text';
import type { Fault, Reading } from './fault';
import { FILE_BYTES, TOO_LARGE } from './parse-json';
import { Dialog } from '../widgets/dialog';
import './faults.css';

export const FILE_TYPES = '.json,.jsonc,.txt,application/json,text/plain';

export async function textOfFile(file: File): Promise<Reading<string>> {
  if (file.size > FILE_BYTES) return { ok: false, faults: [TOO_LARGE] };
  try {
    return { ok: true, value: decodeText(new Uint8Array(await file.arrayBuffer())), warnings: [] };
  } catch {
    return { ok: false, faults: [{ place: '', message: 'The file could not be read. Check that it is still there.' }] };
  }
}

export function FaultList({ faults }: { faults: Fault[] }): JSX.Element {
  return (
    <ul class="faults">
      {faults.map(({ place, message }) => (
        <li key={place + message}>
          {place !== '' && <code>{place}: </code>}
          {message}
        </li>
      ))}
    </ul>
  );
}

export interface FileFaults {
  title: string;
  faults: Fault[];
}

/** Its children are further buttons. */
export function FaultsDialog(props: FileFaults & { onClose: () => void; children?: ComponentChildren }): JSX.Element {
  const { title, faults, onClose, children } = props;
  const close = (
    <>
      {children}
      <button type="button" class="button primary" data-autofocus onClick={onClose}>
        OK
      </button>
    </>
  );
  return (
    <Dialog title={title} wide onClose={onClose} actions={close}>
      <FaultList faults={faults} />
    </Dialog>
  );
}
