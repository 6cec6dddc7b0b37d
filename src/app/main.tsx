import '../kit/widgets/theme.css';
import './app.css';
import { render, type JSX } from 'preact';
import { App } from './app';
import { UpdateNotice } from './offline/update-notice';
import { watchForUpdates } from './offline/updates';
import { Failure } from './pages/messages';
import { startServices } from './services';
import { SafetyNet } from './trouble/safety-net';
import { watchForErrors } from './trouble/unexpected';

async function firstScreen(): Promise<JSX.Element> {
  try {
    watchForErrors();
    watchForUpdates();
    const services = await startServices();
    return (
      <SafetyNet services={services}>
        <UpdateNotice services={services} />
        <App services={services} />
      </SafetyNet>
    );
  } catch (error) {
    return <Failure fatal title="Shopfloor could not start" advice="Reload the page to try again." error={error} />;
  }
}

// The script in index.html speaks up for a browser that is too old, and for a page that has not got this far.
const root = document.getElementById('app')!;
if (root.dataset.state !== 'too-old') {
  root.dataset.state = 'started';
  void firstScreen().then((screen) => {
    root.replaceChildren();
    render(screen, root);
  });
}
