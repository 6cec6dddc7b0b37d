import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { assignmentText } from '../../src/teacher/assignment/assignment-file';
import { handInText } from '../../src/teacher/hand-in/hand-in-file';
import { takeIn } from '../../src/teacher/hand-in/intake';
import { brackets } from './brackets';
import { aHandIn, aStudent } from './builders';

const assignment = brackets();
const [one, two, three] = [1, 2, 3].map((number) => handInText(aHandIn(assignment, aStudent(number))));
const html = (text: string) => `<html><body><p>${text.replaceAll('\n', '<br />')}</p></body></html>`;

function zip(files: Record<string, string | Uint8Array>, level: 0 | 6 = 6) {
  const entries = Object.entries(files).map(([name, data]) => [name, typeof data === 'string' ? strToU8(data) : data]);
  return Buffer.from(zipSync(Object.fromEntries(entries) as Record<string, Uint8Array>, { level }));
}

function taken(bytes: Uint8Array, name = 'all.zip') {
  const { handIns, skipped } = takeIn(name, bytes);
  return [handIns.map(({ handIn }) => Number(handIn.student.id)), skipped.map(({ file, why }) => `${file}: ${why}`)];
}

const RECEIPT = 'Name: Student (s)\nAssignment: Week 3\n\nSubmission Field:\n';

test.each(
  Object.entries<Record<string, string | Uint8Array>>({
    Canvas: {
      'studentone_101_9001_shopfloor.txt': one,
      'studenttwo_LATE_102_text.html': html(two),
      'studentthree_103_9003_Archive.zip': zip({ 'work/a.txt': three, '__MACOSX/work/._a.txt': '\0\u0005' }),
    },
    Moodle: {
      'Student 1_11_assignsubmission_file/': '',
      'Student 1_11_assignsubmission_file/shopfloor.txt': one,
      'Stüdent 2_12_assignsubmission_onlinetext/onlinetext.html': html(two),
      'Student 3_13_assignsubmission_file/shopfloor.txt': Buffer.from(`\uFEFF${three}`, 'utf16le'),
    },
    Blackboard: {
      'Week 3_s1_attempt_2040-03-01-09-30-00.txt': `${RECEIPT}There is no student submission text data.`,
      'Week 3_s1_attempt_2040-03-01-09-30-00_shopfloor.txt': one,
      'Week 3_s2_attempt_2040-03-01-09-31-00.txt': RECEIPT + html(two),
      'Week 3_s3_attempt_2040-03-01-09-32-00_shopfloor.txt': three,
    },
    Brightspace: {
      '101-55 - Student 1 - Mar 1, 2040 930 AM/shopfloor.txt': one,
      '102-55 - Student 2 - Mar 1, 2040 931 AM - shopfloor.txt': two,
      '103-55 - Student 3 - Mar 1, 2040 932 AM\\shopfloor.txt': three,
      'index.html': html('Student 1\nStudent 2\nStudent 3'),
      '.DS_Store': '\0',
    },
  }),
)('a zip laid out like %s’s gives its hand-ins, and no complaint about its paperwork', (_, files) => {
  expect(taken(zip(files))).toEqual([[1, 2, 3], []]);
});

test('each foreign or damaged file is named, and the rest load', () => {
  const files = {
    'a.txt': one,
    'report.pdf': '%PDF-1.4',
    'photo.png': Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10]),
    'essay.docx': zip({ '[Content_Types].xml': '<Types/>', 'word/document.xml': '<w/>' }),
    'week3.json': assignmentText(assignment),
    'cut.txt': two.slice(0, 600),
    'broken.zip': zip({ 'b.txt': two }).subarray(0, 300),
    'none.zip': zip({}),
    'video.mp4': new Uint8Array(5_000_000),
    'c.txt': three,
  };
  const [ids, skipped] = taken(zip(files, 0));
  expect(ids).toEqual([1, 3]);
  expect(skipped).toEqual([
    'all.zip/video.mp4: This is too large to be a hand-in: the limit is 4 MB.',
    'all.zip/report.pdf: This is a PDF, not a hand-in.',
    'all.zip/photo.png: This is a picture or a video, not a hand-in.',
    'all.zip/essay.docx: This is an Office document, not a hand-in.',
    'all.zip/week3.json: This is an assignment, not a hand-in.',
    expect.stringContaining('all.zip/cut.txt: This hand-in has been cut off'),
    'all.zip/broken.zip: This zip is damaged or cut off. Download it again.',
    'all.zip/none.zip: This zip holds no hand-ins.',
  ]);
});

test('an entry that will not inflate does not take its neighbours with it', () => {
  const bytes = zip({ 'a.txt': one, 'b.txt': two, 'c.txt': three });
  bytes[bytes.indexOf('b.txt') + 'b.txt'.length] = 0xff;
  expect(taken(bytes)).toEqual([[1, 3], ['all.zip/b.txt: This cannot be unzipped: it is damaged, or has a password.']]);
});

test('two entries with one name both load', () => {
  const bytes = zip({ 'a.txt': one, 'b.txt': two });
  for (const at of [bytes.indexOf('b.txt'), bytes.lastIndexOf('b.txt')]) bytes.write('a', at);
  expect(taken(bytes)).toEqual([[1, 2], []]);
});

test('pasted text may hold several hand-ins, of which one is cut short', () => {
  expect(taken(strToU8(`${one}\n${two.slice(0, 700)}\n${three}`), 'Pasted')).toEqual([
    [1, 3],
    [expect.stringContaining('Pasted: This hand-in has been cut off')],
  ]);
});

test('a zip past a limit is refused before it is unpacked', () => {
  const nested = zip({ 'a.zip': zip({ 'b.zip': zip({ 'c.zip': zip({ 'a.txt': one }) }) }) });
  expect(taken(nested)[1]).toEqual([expect.stringContaining('c.zip: This zip is inside too many others')]);

  const crowded = zip(Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [`${index}.txt`, ''])), 0);
  expect(taken(crowded)[1]).toEqual([expect.stringContaining('more than the limit of 5,000 files')]);

  const stutter = Array.from({ length: 5001 }, (_, index) => `BEGIN SHOPFLOOR HAND-IN ${index}`).join('\n');
  expect(taken(zip({ 'a.txt': stutter }))[1]).toEqual([expect.stringContaining('5,000 files or hand-ins')]);

  const bomb = zip({ 'a.txt': one, 'b.txt': new Uint8Array(500_000) });
  expect(taken(bomb)).toEqual([[1], ['all.zip/b.txt: This unpacks to far more than a hand-in could.']]);

  // Its directory says that the inner zip unpacks to 300 MB.
  const swollen = zip({ 'a.txt': one, 'inner.zip': '' }, 0);
  swollen.writeUInt32LE(300_000_000, swollen.lastIndexOf('inner.zip') - 22);
  expect(taken(swollen)).toEqual([[1], [expect.stringContaining('inner.zip: This unpacks to more than the limit')]]);
});
