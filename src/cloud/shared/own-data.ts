import { getDoc } from 'firebase/firestore/lite';
import { unpack } from '../../kit/pack';
import { CLASS_LEVEL_BYTES } from '../../kit/share/link';
import { answered } from '../errors';
import type { Session } from '../session';
import { sharedSchema } from './documents';
import { levelsIn } from './kept';
import { sharedRef } from './sharing';

/** The levels that the account has shared with a class, as plain JSON, each with its file's text. */
export async function exportShared(session: Session, classId: string): Promise<object[]> {
  const { uid } = session.account$.value;
  const shared = sharedSchema.safeParse((await answered(getDoc(sharedRef(session, classId)))).data()).data ?? null;
  return levelsIn({ authors: { [uid]: shared } }, uid).map(({ game, title, author, sharedAt, pack }) => {
    const opened = unpack(pack, CLASS_LEVEL_BYTES);
    const text = opened.ok ? opened.text : pack;
    return { game, title, author: author.name, sharedAt: new Date(sharedAt).toISOString(), text };
  });
}
