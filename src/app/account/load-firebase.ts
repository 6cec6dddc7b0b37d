export type Firebase = typeof import('./firebase');

export function loadFirebase(): Promise<Firebase> {
  return import('./firebase').catch((cause: unknown) => {
    throw new Error('The code for accounts could not be loaded. Check the connection, then reload.', { cause });
  });
}
