import type { JSX } from 'preact';
import type { Services } from '../services';

function Facts({ facts }: { facts: Record<string, string> }): JSX.Element {
  return (
    <ul>
      {Object.entries(facts).map(([subject, fact]) => (
        <li key={subject}>
          <b>{subject}</b> {fact}
        </li>
      ))}
    </ul>
  );
}

const IN_BROWSER = {
  'For each user:':
    'the name, options, saved and finished runs, written answers, imported levels, the editor’s drafts, and homework with the name, id and email given for it. For a teacher, also assignments, students’ work, class lists and marks.',
  'With an account:':
    'a copy of the same, the work and minutes not sent yet, and the sign-in, which ends with the tab unless you tick “This PC is mine”. Your password is never stored here. Firebase’s library notes the days on which it ran.',
  'For everyone:': 'the site’s own files and the school’s published levels, so that it plays offline.',
};

const IN_FIREBASE = {
  'Your account:':
    'your name, email and password; any last name, gender, status, degree and country that you give; your sign-ins and active minutes, with the start and length of your last 50 visits. In Shopfloor, only you see these details, except what a class sees, below.',
  'Your records:':
    'options, saved and finished runs, answers, imported levels, drafts and homework, each with its time of arrival, a random mark of the PC, and its kind, such as “Chrome on Windows”. For a teacher, also assignments, class lists and marks. In Shopfloor, only you see them.',
  'In each class that you join:':
    'your name and any last name, which classmates can see. Its teacher also sees your email and whether it is verified, your results in every level and game, your minutes played, when you last played, and each homework attempt and answer with its time of arrival. If you are removed and your work stays, so does your row of progress, until the teacher deletes it or you delete your account.',
  'A level that you share with a class:':
    'the level, with your name. Everyone in the class can see and copy it, and you or the teacher can take it back. It is deleted when you leave the class or delete your account, or the class is deleted. A copy that a classmate has played or edited stays with them.',
  'An online game:':
    'its players’ names, the moves, and the time of the last one. Whoever has the table’s code sees the names until it starts. Only its players can read its chat, of which each player’s last 20 lines are kept until they remove the table. A class’s teacher can read the class’s tables, but not their chat. Whom you mute is kept with your account. Deleting your account deletes your chat, and takes your name off the others’ tables.',
};

const ELSEWHERE = {
  'Your course site,':
    'when Shopfloor runs there as a SCORM package, tells it your name and id. It is sent your score, status and time, and each level’s best result and count of attempts.',
  'A hand-in file':
    'holds your name, id and email, and your homework attempts and answers. It goes only where you send it, and whoever has it can read it.',
  'A level’s link': 'holds the level itself, and nothing about you. The part after # is not sent to any server.',
};

const CHOICES = {
  'With an account:':
    'the Account page exports all your data as one file, or deletes it with the account. Signing out offers to remove your copy from that PC.',
  'What stays after deleting:':
    'a count of your attempts at each homework level, filed under a digest of your email, until the teacher deletes the class; your teacher’s own marks and copies; and copies on other PCs.',
  'Without an account:':
    'Switch user deletes a user, or clears the guest. Clearing this site’s data in the browser removes everything on this PC.',
  'In a course site:': 'ask your teacher, since the course site keeps its own records.',
};

export function Privacy({ services }: { services: Services }): JSX.Element {
  return (
    <div class="prose">
      <section>
        <p>
          Shopfloor has no adverts, analytics or cookies, and its makers receive nothing. It talks only to the site that
          serves it and to your school’s own Firebase project, if it has one. Both see your IP address, as any site
          does.
        </p>
      </section>
      <section>
        <h2>In this browser</h2>
        <Facts facts={IN_BROWSER} />
        <p>None of it is encrypted. Someone who uses this browser after you could dig it out.</p>
      </section>
      <section>
        <h2>In your school’s Firebase project</h2>
        <p>
          Firebase is a service of Google. Nothing of yours is stored there until you create an account.
          {!services.school && <b> This site has no Firebase project.</b>}
        </p>
        <Facts facts={IN_FIREBASE} />
        <p>
          <b>Anyone to whom the school gives the project’s Firebase console can see all of this,</b> for every student
          and class, except your password. The school decides how long it is kept.
        </p>
      </section>
      <section>
        <h2>Elsewhere</h2>
        <Facts facts={ELSEWHERE} />
      </section>
      <section>
        <h2>Exporting and deleting</h2>
        <Facts facts={CHOICES} />
        <p>{services.school ? <a href="#/account">Go to your account</a> : <a href="#/">Back to the menu</a>}</p>
      </section>
    </div>
  );
}
