import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useValue } from '../kit/use-value';
import { Dialog } from '../kit/widgets/dialog';
import { onDemand } from '../kit/widgets/on-demand';
import { Wayfinder } from '../kit/widgets/wayfinder';
import { GameHost } from './game-host';
import { GAMES } from './games';
import { Lock } from './pages/lock';
import { MainMenu } from './pages/main-menu';
import { NotFound } from './pages/messages';
import { Page } from './pages/page';
import { HomeworkHost, TeacherHost } from './school-hosts';
import type { Services } from './services';
import { StatusBar } from './status-bar';
import { StorageNotice } from './storage-notice';

const AccountPage = onDemand(async () => (await import('./account/account-page')).AccountPage);
const BreakRoom = onDemand<object>(async () => (await import('./pages/break-room')).BreakRoom);
const Credits = onDemand<object>(async () => (await import('./pages/credits')).Credits);
const Manual = onDemand(async () => (await import('./pages/manual')).Manual);
const Options = onDemand(async () => (await import('./pages/options')).Options);
const Privacy = onDemand(async () => (await import('./pages/privacy')).Privacy);
const Accessibility = onDemand<object>(async () => (await import('./pages/accessibility')).Accessibility);
const Records = onDemand(async () => (await import('./pages/records')).Records);
const Users = onDemand(async () => (await import('./pages/users')).Users);

const PAGES = {
  break: { title: 'Break room', Content: BreakRoom },
  options: { title: 'Options', Content: Options },
  manual: { title: 'Manual', Content: Manual },
  credits: { title: 'Credits', Content: Credits },
  users: { title: 'Switch user', Content: Users },
  account: { title: 'Account', Content: AccountPage },
  records: { title: 'Records', Content: Records },
  privacy: { title: 'Privacy', Content: Privacy },
  accessibility: { title: 'Accessibility', Content: Accessibility },
};

function Screen({ services }: { services: Services }): JSX.Element {
  const path = useValue(services.router.path$);
  const profile = useValue(services.player.profile$);
  const rest = useMemo(() => path.slice(1), [path]);
  if (path.length === 0) return <MainMenu profile={profile} services={services} />;

  const [name] = path;
  if (services.lms && !services.lms.offers(name)) return <NotFound />;
  const entry = GAMES.get(name);
  if (entry) {
    const key = `${entry.game} ${profile.id}`;
    const game = <GameHost key={key} services={services} profile={profile.id} room={name} {...entry} path={rest} />;
    const room = name === 'lab' ? 'lab' : entry.game === 'factory' ? undefined : 'break room';
    return (
      <Lock homework={services.homework} room={room}>
        {game}
      </Lock>
    );
  }
  if (name === 'teacher') return <TeacherHost key={profile.id} services={services} profile={profile} path={rest} />;
  if (name === 'homework') return <HomeworkHost services={services} profile={profile} path={rest} />;
  if (rest.length > 0 || !Object.hasOwn(PAGES, name)) return <NotFound />;
  const { title, Content } = PAGES[name as keyof typeof PAGES];
  return (
    <Lock homework={services.homework} room={name === 'break' ? 'break room' : undefined}>
      <Page key={name} title={title}>
        <Content services={services} />
      </Page>
    </Lock>
  );
}

function PageOverGame({ services }: { services: Services }): JSX.Element | null {
  const overlay = useValue(services.overlay$);
  if (!overlay) return null;
  const { title, Content } = PAGES[overlay.page];
  const done = (
    <button type="button" class="button primary" onClick={overlay.close}>
      Done
    </button>
  );
  return (
    <Dialog key={overlay.page} wide title={title} onClose={overlay.close} actions={overlay.page !== 'account' && done}>
      <Content services={services} />
    </Dialog>
  );
}

export function App({ services }: { services: Services }): JSX.Element {
  return (
    <>
      <StorageNotice services={services} />
      <div class="stage">
        <Screen services={services} />
      </div>
      <StatusBar services={services} />
      <PageOverGame services={services} />
      <Wayfinder app="Shopfloor" />
    </>
  );
}
