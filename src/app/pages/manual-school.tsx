/** The manual's chapters on playing with an account, and inside a course site. */
import type { JSX } from 'preact';

export function Account(): JSX.Element {
  return (
    <>
      <p>
        If your school offers accounts, <b>Sign in</b> is in the strip at the foot of the screen. You need none to play.
        With one, your progress follows you to any PC.
      </p>
      <p>
        Work is saved on this PC first, and sent when it can be, so a lost connection stops nothing. The strip says
        whether it has gone. What has not stays here, and goes when you next sign in on this PC.
      </p>
      <p>
        On a shared PC, leave <b>This PC is mine</b> unticked, and sign out when you finish. The account’s page lets you
        export or delete your data.
      </p>
    </>
  );
}

export function CourseSite(): JSX.Element {
  return (
    <dl>
      <dt>As an activity</dt>
      <dd>
        If the strip at the foot has <b>How it is scored</b>, your course site knows who you are, and gets your score
        after each attempt. Only your best counts. Stars follow you to another PC, but debriefs and a run in progress do
        not. Leave by <b>Exit</b>.
      </dd>
      <dt>In a page</dt>
      <dd>
        Click or tab into the game before you use its keys. No score goes to the course site. <b>Open in a new tab</b>{' '}
        gives you more room, but a tab may keep its progress apart from the page’s.
      </dd>
    </dl>
  );
}
