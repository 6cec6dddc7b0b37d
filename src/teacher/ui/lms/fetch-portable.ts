import { readPortable, type Files } from '../../../lms/scorm/portable';

/** A page that was opened from a file may not read its neighbours. */
export function isFromFile(): boolean {
  return location.protocol === 'file:';
}

/** The portable build, put on a web server, is its own copy. */
function folder(): string {
  return document.querySelector('script[src$="shopfloor.js"]') ? './' : './portable/';
}

/** Rejects with a message for the teacher. */
export async function fetchPortable(): Promise<Files> {
  async function read(name: string): Promise<Uint8Array> {
    const response = await fetch(folder() + name, { cache: 'no-cache' }).catch(() => {
      throw new Error('The site did not answer.');
    });
    if (!response.ok) throw new Error(`The site gave error ${response.status} for ${name}.`);
    return new Uint8Array(await response.arrayBuffer());
  }
  return readPortable(read).catch((cause: Error) => {
    const advice =
      'Check your connection. If that is not it, ask whoever put up this site to upload its “portable” folder too.';
    throw new Error(`The site’s copy of the game could not be fetched. ${cause.message} ${advice}`, { cause });
  });
}
