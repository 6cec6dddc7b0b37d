import '../kit/widgets/theme.css';
import './app.css';
import { render } from 'preact';
import { App } from './app';
import { Failure } from './pages/messages';
import { startServices } from './services';

const root = document.getElementById('app')!;

void startServices()
  .then(
    (services) => <App services={services} />,
    (error: unknown) => (
      <Failure fatal title="Shopfloor could not start" advice="Reload the page to try again." error={error} />
    ),
  )
  .then((screen) => {
    root.replaceChildren();
    render(screen, root);
  });
