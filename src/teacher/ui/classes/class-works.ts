/** Each student's work in a class: what the class has received, and what came in hand-in files, with nothing twice. */
import { hexDigest } from '../../../cloud/classes/documents';
import type { Member } from '../../../cloud/classes/teacher/people';
import type { Work } from '../../hand-in/hand-in';
import { identityOf, shareAnAttempt } from '../../hand-in/merge';
import { hasGoneBy, workKey } from '../../hand-in/register';
import { studentKey } from '../../hand-in/student';
import type { Absentee } from '../dashboard/source';
import { answersIn, worded, type Sender } from './class-attempts';
import type { Tallies } from './class-counts';

export interface Gathered {
  works: Work[];
  absent: Absentee[];
  /** The counts of those who have neither work nor a place in the class. */
  vanished: Tallies;
  /** For each work's key, the keys of the files' works that are in it. */
  fileKeys: Map<string, string[]>;
}

/** An email such as "#ann@x.edu" has the same key as "ann@x.edu", and must not get that student's marks. */
export function holderOf(email: string): number {
  return studentKey(email) === email ? 1 : 1000 + Number.parseInt(hexDigest(email).slice(0, 6), 16);
}

function withFile(work: Work, file: Work): Work {
  const filed = new Map(file.attempts.map((attempt) => [identityOf(attempt), attempt]));
  const attempts = work.attempts.map((attempt) => {
    const identity = identityOf(attempt);
    const twin = filed.get(identity);
    filed.delete(identity);
    if (!twin || !attempt.received) return attempt;
    const wording = { at: Math.max(file.handedInAt, attempt.received.at), answers: answersIn(twin.data), inFile: true };
    return worded({ ...attempt, received: { ...attempt.received, inFile: true } }, [wording]);
  });
  return {
    ...work,
    attempts: [...attempts, ...filed.values()],
    handedInAt: work.handedInAt || file.handedInAt,
    arrivals: [...(work.arrivals ?? []), ...(file.arrivals ?? [])],
  };
}

/** It remembers its last answer, so that work that has not changed is the same object, and is not checked again. */
export class Gatherer {
  private made = new Map<string, { from: unknown[]; work: Work }>();

  /** `members` is `undefined` while they are not known. */
  gather(senders: Map<string, Sender>, members: Member[] | undefined, tallies: Tallies, files: Work[]): Gathered {
    const before = this.made;
    this.made = new Map();
    const once = (key: string, from: unknown[], make: () => Work): Work => {
      const known = before.get(key);
      const same = known?.from.length === from.length && known.from.every((part, index) => part === from[index]);
      this.made.set(key, same ? known : { from, work: make() });
      return this.made.get(key)!.work;
    };
    const byUid = new Map(members?.map((member) => [member.uid, member]));
    const byEmail = new Map(members?.map((member) => [member.email, member]));
    const loose = new Set(files);
    // Until the members are known, any count may be one of theirs.
    const vanished = new Map(members && tallies);
    const gathered: Gathered = { works: [], absent: [], vanished, fileKeys: new Map() };
    const filesById = new Map<string, Work[]>();
    for (const file of files)
      filesById.set(studentKey(file.student.id), [...(filesById.get(studentKey(file.student.id)) ?? []), file]);
    const seen = new Set<Member | undefined>();

    for (const email of new Set([...senders.keys(), ...byEmail.keys()])) {
      if (email === '') continue;
      const { uid = '', attempts = [], documents = [] } = senders.get(email) ?? {};
      const member = byEmail.get(email) ?? byUid.get(uid);
      const student = { name: member?.name ?? email, id: email, email };
      const digest = tallies.size > 0 ? hexDigest(email) : '';
      vanished.delete(digest);
      const inClass = {
        uid: member?.uid ?? uid,
        ...(members && { member: member !== undefined && !member.left }),
        ...(member?.email && { emailVerified: member.emailVerified }),
        counts: tallies.get(digest) ?? [],
      };
      const own = once(`class ${email}`, [JSON.stringify([student, inClass]), ...documents], () => {
        const handedInAt = documents.reduce((last, { at }) => Math.max(last, at), 0);
        return { student, attempts, handedInAt, holder: holderOf(email), inClass };
      });
      // An id in a file is typed, so it takes more than the id to say that the file is theirs.
      const theirs = (own.holder === 1 ? (filesById.get(email) ?? []) : []).filter((file) =>
        member ? hasGoneBy(file, member.name) || shareAnAttempt(file, own) : (file.holder ?? 1) === 1,
      );
      if (attempts.length + inClass.counts.length + theirs.length === 0) continue;
      for (const file of theirs) loose.delete(file);
      seen.add(member);
      gathered.works.push(once(`whole ${email}`, [own, ...theirs], () => theirs.reduce(withFile, own)));
      gathered.fileKeys.set(workKey(own), theirs.map(workKey));
    }

    for (const file of loose) {
      const id = studentKey(file.student.id);
      const taken = senders.has(id) || byEmail.has(id);
      const work = once(`file ${workKey(file)}`, [file, taken], () =>
        taken ? { ...file, holder: (file.holder ?? 1) + 1 } : file,
      );
      gathered.works.push(work);
      gathered.fileKeys.set(workKey(work), [workKey(file)]);
    }
    gathered.absent = (members ?? [])
      .filter((member) => !seen.has(member) && !member.left)
      .map(({ name, email, emailVerified }) => ({
        student: { name, id: email, email },
        unverified: email !== '' && !emailVerified,
      }));
    return gathered;
  }
}
