import type { TablesPort } from '../kit/tables';
import type { Services } from './services';

export function tablesPort({ school }: Services, game: string): TablesPort {
  return {
    standing: () => (school ? (school.account$.value ? 'signed-in' : 'signed-out') : 'no-school'),
    signIn: async () => school?.signIn(),
    async open() {
      if (!school) throw new Error('This site has no Firebase project, which online play needs.');
      const { openTables } = await import('../cloud/tables/tables').catch((cause: unknown) => {
        throw new Error('The code for online play could not be loaded. Check the connection, then reload.', { cause });
      });
      return openTables(await school.session(), game);
    },
  };
}
