import type { JSX } from 'preact';
import { Card } from '../frame';

const STEPS = [
  {
    lms: 'Moodle',
    frame: 'Add an activity or resource → Page. In its content, open the source code (<>), and paste.',
    link: 'Add an activity or resource → URL. Under Appearance, set Display to New window if it is offered.',
  },
  {
    lms: 'Canvas',
    frame: 'Edit a page or an assignment. Choose Insert → Embed, or the HTML editor (</>), and paste.',
    link: 'In Modules, press + → External URL, and tick Load in a new tab.',
  },
  {
    lms: 'Blackboard',
    frame: 'In Course Content, press + → Create → Document. Add an HTML block, and paste.',
    link: 'In Course Content, press + → Create → Link.',
  },
  {
    lms: 'Brightspace',
    frame: 'In Content, create an HTML document or a file. Choose Insert Stuff → Enter Embed Code, and paste.',
    link: 'In Content, create a web link, and let it open in a new tab, as an external resource.',
  },
];

export function LmsSteps(): JSX.Element {
  return (
    <Card title="Where it goes">
      <div class="teach-columns embed-steps">
        {STEPS.map(({ lms, frame, link }) => (
          <div key={lms}>
            <h3>{lms}</h3>
            <p>
              <b>Frame.</b> {frame}
            </p>
            <p>
              <b>Link.</b> {link}
            </p>
          </div>
        ))}
      </div>
      <p class="teach-hint">
        Menus differ between versions. If the frame is gone after you save, your LMS does not allow frames from this
        site: use the link, or ask its administrator.
      </p>
    </Card>
  );
}
