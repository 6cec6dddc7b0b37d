import type { JSX } from 'preact';
import { Card } from '../frame';

/** `local` says that only this PC can reach the page's address. */
export function GettingTheGame({ local }: { local: boolean }): JSX.Element {
  return (
    <Card title="How they get the game">
      {local ? (
        <>
          <p>Students install nothing, but Shopfloor must be somewhere that their browsers can reach. Choose one:</p>
          <ul class="teach-list">
            <li>
              <b>A web site, for work at home.</b> Copy Shopfloor’s built <code>dist</code> folder to any host of plain
              files, such as your department’s web space.
            </li>
            <li>
              <b>This PC, for a class on its network.</b> Run <code>shopfloor serve --host ADDRESS</code>, with this
              PC’s network address, and leave it running.
            </li>
            <li>
              <b>A network drive, or a download.</b> Give out the <code>dist/portable</code> folder and this
              assignment’s file. Students open <code>index.html</code>, then the file under Homework.
            </li>
          </ul>
          <p class="teach-hint">
            For the first two, save this assignment as a file. Open it under Teacher at the new address, and give out
            the link that you get there.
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
