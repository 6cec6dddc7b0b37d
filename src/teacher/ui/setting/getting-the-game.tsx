import type { JSX } from 'preact';
import { Card } from '../frame';

/** `local` says that only this PC can reach the page's address. */
export function GettingTheGame({ local, assignment }: { local: boolean; assignment: string }): JSX.Element {
  return (
    <Card title="How they get the game">
      {local ? (
        <>
          <p>Students install nothing, but Shopfloor must be somewhere that their browsers can reach. Choose one:</p>
          <ul class="teach-list">
            <li>
              <b>Your LMS.</b> Upload <a href={`#/teacher/package/${assignment}`}>a package of this assignment</a>. It
              holds the whole game, so it needs no web site.
            </li>
            <li>
              <b>A web site, for work at home.</b> Unzip the site from a Shopfloor release onto any host of plain files,
              such as your department’s web space.
            </li>
            <li>
              <b>This PC, for a class on its network.</b> Run <code>shopfloor serve --host ADDRESS</code>, with this
              PC’s network address, and leave it running.
            </li>
            <li>
              <b>A network drive, or a USB stick.</b> Give out the portable folder from a release, and this assignment’s
              file. Students open <code>index.html</code>, then the file under Homework.
            </li>
          </ul>
          <p class="teach-hint">
            For a web site or this PC, save this assignment as a file. Open it under Teacher at the new address, and
            give out the link that you get there.
          </p>
        </>
      ) : (
        <p>
          The link opens the game from this site, so students install nothing. Check that they can reach it from home.
        </p>
      )}
    </Card>
  );
}
