import type { JSX } from 'preact';

export function Homework(): JSX.Element {
  return (
    <>
      <p>
        Open your teacher’s link, or add it under Homework in the main menu. That page shows what is due, how it is
        graded and what you have done. Homework is kept apart from free play.
      </p>
      <dl>
        <dt>A class</dt>
        <dd>
          Sign in, and join with your teacher’s code or link. Its assignments appear by themselves, each attempt is sent
          as it ends, and there is nothing to hand in. Lateness goes by when an attempt arrives, so check that Homework
          says Sent.
        </dd>
        <dt>Your id</dt>
        <dd>
          Outside a class, give the one that your course site knows. It picks your variant of each level, so a friend’s
          figures and answers may not fit yours. If you correct it, you may get another variant and have to start again.
        </dd>
        <dt>A shared PC</dt>
        <dd>
          Play as your own user, and not as Guest. Without an account, your work stays on the PC where you did it. If
          you use two, hand in from each.
        </dd>
        <dt>Attempts</dt>
        <dd>
          An attempt is used from Start, and the best counts. You can pause, leave or run to the end, but not restart.
          If your teacher grades the opening plan, changes during the run do not count.
        </dd>
        <dt>Estimates</dt>
        <dd>
          Worked out from your data sheet before the first run. They are asked once, and the level’s lab is shut until
          then. The marks are shown when the work can earn no more points.
        </dd>
        <dt>Questions</dt>
        <dd>
          Write your answers in the debrief. All your attempts at a level share them. Unless late work counts, they
          cannot be changed after the due time.
        </dd>
        <dt>Closed rooms</dt>
        <dd>
          An assignment can close the lab until it is due, and the break room until you hand in, or until your class has
          an attempt at each level.
        </dd>
        <dt>Hand in</dt>
        <dd>
          Outside a class, this gives you a small file, or the same as text. <b>It is not sent for you:</b> upload or
          paste it to your course site. If you do more afterwards, hand in again.
        </dd>
      </dl>
    </>
  );
}
