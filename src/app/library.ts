import type { LibraryPort } from '../kit/ports';
import type { Services } from './services';

export function libraryPort({ store, school, arrivals$ }: Services, game: string): LibraryPort {
  return {
    levels: async () => (school ? (await import('../cloud/published/kept')).keptLevels(store, school, game) : []),
    async refresh() {
      if (school && (await (await import('../cloud/published/kept')).fetchLevels(store, school))) arrivals$.next();
    },
  };
}
