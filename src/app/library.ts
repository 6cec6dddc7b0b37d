import type { LibraryPort } from '../kit/ports';
import type { Services } from './services';

export function libraryPort(_services: Services, _game: string): LibraryPort {
  return { levels: () => Promise.resolve([]) };
}
