/** An invented class, as each LMS exports it. Each takes the cells of the column to fill, for Inés, Omar and Wen. */
export const CANVAS = ([ines, omar, wen]: string[] = ['', '', '']) =>
  [
    'Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (87),Shopfloor (88),Shopfloor Current Score,Final Score',
    ',,,,,,Manual Posting,,',
    '    Points Possible,,,,,5.00,20.00,(read only),(read only)',
    `"Muñoz, Inés",731,00042,Ines.Munoz@example.edu,OM 1,4.50,${ines},,90.00`,
    `"D'Souza, Omar",42,731,omar@example.edu,OM 1,3.00,${omar},,60.00`,
    `"Li, Wen",733,00077,wen@example.edu,OM 1,,${wen},,0.00`,
    '"Student, Test",900,,b7e1,OM 1,,,,0.00',
    '',
  ].join('\n');

export const MOODLE = ([ines, omar, wen]: string[] = ['-', '-', '-']) =>
  [
    'Vorname;Nachname;ID-Nummer;Institution;Abteilung;E-Mail-Adresse;"Test: Quiz 1 (Punkte)";"Aufgabe: Shopfloor (Punkte)"',
    `Inés;Muñoz;00042;;;Ines.Munoz@example.edu;4,50;${ines}`,
    `Omar;"D'Souza";731;;;omar@example.edu;3,00;${omar}`,
    `Wen;Li;00077;;;wen@example.edu;-;${wen}`,
    '',
  ].join('\n');

export const BLACKBOARD = ([ines, omar, wen]: string[] = ['', '', '']) =>
  [
    [
      'Last Name',
      'First Name',
      'Username',
      'Student ID',
      'Last Access',
      'Availability',
      'Shopfloor [Total Pts: 20 Score] |5150',
    ],
    ['Muñoz', 'Inés', 'imunoz', '00042', '2026-03-02 09:15:00', 'Yes', ines],
    ["D'Souza", 'Omar', 'odsouza', '731', '', 'Yes', omar],
    ['Li', 'Wen', 'wli', '00077', '', 'Yes', wen],
  ]
    .map((cells) => `"${cells.join('"\t"')}"\r\n`)
    .join('');

export const BRIGHTSPACE = ([ines, omar, wen]: string[] = ['', '', '']) =>
  [
    'OrgDefinedId,Username,Shopfloor Points Grade <Numeric MaxPoints:20 Weight:5>,End-of-Line Indicator',
    `#00042,#imunoz,${ines},#`,
    `#731,#odsouza,${omar},#`,
    `#00077,#wli,${wen},#`,
  ].join('\r\n');

export const ENCODINGS = {
  'UTF-8': (text: string) => Buffer.from(text),
  'UTF-8 with a mark': (text: string) => Buffer.from(`\uFEFF${text}`),
  'UTF-16': (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'UTF-16 with no mark': (text: string) => Buffer.from(text, 'utf16le'),
  'UTF-16, big end first': (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  'Windows-1252': (text: string) => Buffer.from(text.replaceAll('€', '\x80').replaceAll('’', '\x92'), 'latin1'),
};
