import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addressOf } from '../../../kit/frame/framed';
import { Card } from '../frame';
import { FRAME_ALLOWS } from './snippet';

/** Always of this site, whatever address the teacher has typed, so that no other host is called. */
export function Preview({ hash, title, height }: { hash: string; title: string; height: number }): JSX.Element {
  const [shown, setShown] = useState(false);
  // Some browsers refuse a frame whose address differs from its page's only in the hash.
  const src = addressOf(`?preview${hash}`);
  return (
    <Card title="Preview">
      <div class="teach-row">
        <p>It is the real game, so what you play in it goes into your own records.</p>
        <button type="button" class="button" aria-expanded={shown} onClick={() => setShown(!shown)}>
          {shown ? 'Hide the preview' : 'Show the preview'}
        </button>
      </div>
      {shown && (
        <iframe
          key={src}
          class="embed-preview"
          src={src}
          title={`Preview: ${title}`}
          height={height}
          allow={FRAME_ALLOWS}
        />
      )}
    </Card>
  );
}
