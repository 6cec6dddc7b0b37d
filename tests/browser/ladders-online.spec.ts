import type { Page } from '@playwright/test';
import { SETTINGS_FILE } from '../../src/cloud/school-settings';
import { PASSWORD } from '../cloud/emulators';
import { aClassOf, aGame, aLobby, idle, move, somePlayers, type Player } from '../cloud/tables/players';
import { expect, signIn, test } from './school';
import { expectRoomy, expectSound } from './soundness';

const HALL = '/#/ladders/online';
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const offers = (page: Page) => page.getByRole('group', { name: 'Choose a move' }).getByRole('button');
const shown = (page: Page, moves: number) => expect(page.locator('main')).toHaveAttribute('data-moves', String(moves));
const emailOf = ({ session }: Pick<Player, 'session'>) => session.account$.value.email;

async function open(page: Page, url: string) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(url);
}

test('three browsers play a whole game, through a reload, a lost connection and a double click on Roll', async ({
  page: host,
  school,
  anotherPc,
}) => {
  const [ada, bo, cy] = await somePlayers(school, 'Ada', 'Bo', 'Cy');
  await aClassOf(school, ada, bo);
  const [classmate, phone] = [await anotherPc(), await anotherPc()];
  const seats = [classmate, phone, host];
  await phone.setViewportSize({ width: 375, height: 667 });
  await Promise.all([
    open(host, HALL).then(() => signIn(host, emailOf(ada))),
    open(classmate, HALL).then(() => signIn(classmate, emailOf(bo))),
  ]);
  await expect(host.getByRole('complementary', { name: 'Status' })).toContainText('Saved and sent');

  await button(host, 'Open a table').click();
  await button(host, 'Invite a classmate').click();
  await button(host, 'Invite Bo').click();
  await button(classmate, 'Accept: From Ada').click();
  await expect(classmate.getByText('Waiting for Ada to start')).toBeVisible();

  const link = await host.getByLabel('Link to this table').inputValue();
  const code = link.slice(-8);
  await open(phone, link);
  await button(phone, 'Sign in or register').click();
  await phone.getByLabel('Email').fill(emailOf(cy));
  await phone.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await phone.keyboard.press('Enter');
  await button(phone, 'Accept').click();
  await phone.getByLabel('Say something').fill('<b>Good luck</b>');
  await phone.keyboard.press('Enter');
  await expect(host.getByRole('log', { name: 'Lines of chat' })).toHaveText('Cy: <b>Good luck</b>');
  await expectSound(host);
  await expectRoomy(host);
  await button(host, 'Start').click();

  // A double click makes one roll, and a reload shows the same dice.
  await expect(button(classmate, 'Roll')).toBeEnabled();
  await expect(button(phone, 'Roll')).toBeDisabled();
  await button(classmate, 'Roll').dblclick();
  await offers(classmate).first().waitFor();
  const offered = await offers(classmate).allInnerTexts();
  await classmate.reload();
  await button(classmate, 'Roll').dblclick();
  await expect(offers(classmate)).toHaveText(offered, { useInnerText: true });
  await offers(classmate).last().click();
  await shown(phone, 1);

  // One player's move is cut off, and then another misses a move.
  await button(phone, 'Roll').click();
  await offers(phone).first().waitFor();
  await phone.context().route('**/documents:*', (route) => route.abort());
  await offers(phone).last().click();
  await expect(phone.getByRole('alert')).toContainText('Check the connection');
  await phone.context().unroute('**/documents:*');
  await host.context().setOffline(true);
  await expect(host.getByRole('alert')).toContainText('Not connected');
  await button(phone, 'Try again').click();
  await offers(phone).last().click();
  await shown(classmate, 2);
  await shown(host, 1);
  await host.context().setOffline(false);

  let table = await ada.look(code);
  expect(table.log).toHaveLength(2);
  while (table.stage !== 'over') {
    const page = seats[table.turn];
    await button(page, 'Roll').click();
    const best = offers(page).and(page.locator('.gain'));
    await offers(page).first().waitFor();
    await ((await best.count()) > 0 ? best : offers(page)).last().click();
    await shown(page, table.log.length + 1);
    table = await ada.look(code);
  }

  for (const page of seats) await shown(page, table.log.length);
  const endings = await Promise.all(seats.map((page) => page.getByRole('heading', { name: / wins$/ }).innerText()));
  const logs = await Promise.all(seats.map((page) => page.locator('.ladders-log li').allTextContents()));
  expect(logs[0]).toHaveLength(table.log.length);
  expect([new Set(endings).size, logs[1], logs[2]]).toEqual([1, logs[0], logs[0]]);
  for (const page of seats) await expect(page.getByRole('alert')).toHaveCount(0);

  await button(classmate, 'Rematch').click();
  await button(host, 'Accept the rematch').click();
  await expect(classmate.getByRole('list', { name: 'Seats' })).toContainText('Ada');
  await phone.getByRole('link', { name: 'Your tables' }).click();
  await expect(phone.locator('.online-wins dd').nth(0)).toHaveText(endings[0] === 'Cy wins' ? '1' : '0');
  await expect(phone.locator('.online-wins dd').nth(1)).toHaveText('1');
  await button(phone, 'Decline: From Bo').click();
  await expect(classmate.getByText('Declined or left: Cy.')).toBeVisible();
});

test('a player finds their turns, mutes, skips, gives up, and is told of a move that does not follow', async ({
  page,
  school,
}) => {
  const [ada, bo] = await somePlayers(school, 'Ada', 'Bo');
  const [stalled, cheated, lobby] = await Promise.all([aGame(ada, [bo]), aGame(ada, [bo]), aLobby(bo)]);
  await Promise.all([
    move(bo, cheated),
    idle(school, stalled, 61),
    bo.look(stalled).then((table) => bo.tables.chat.say(table, 'Boo')),
  ]);
  await open(page, HALL);
  await signIn(page, emailOf(ada));
  await expect(page.locator('.online-status')).toHaveText(['Your turn', 'Bo’s turn']);
  await expectSound(page);
  await expectRoomy(page);

  await page.getByRole('link', { name: 'Open: With Bo' }).last().click();
  await expect(page.getByRole('log', { name: 'Lines of chat' })).toContainText('Boo');
  await button(page, 'Mute Bo').click();
  await expect(page.getByRole('log', { name: 'Lines of chat' })).not.toContainText('Boo');
  await expectSound(page);
  await expectRoomy(page);
  await button(page, 'Skip their turn').click();
  await expect(button(page, 'Roll')).toBeEnabled();
  await button(page, /Pause|Menu/).click();
  await button(page, 'Give up the match').click();
  await button(page, 'Give up').click();
  await expect(page.getByRole('heading', { name: 'Bo wins' })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  const elsewhere = page.getByText('It is your turn at another table');
  await expect(elsewhere).toBeVisible();
  await move(ada, cheated);
  await expect(elsewhere).toHaveCount(0);
  await move(bo, cheated, true);
  await page.goto(`${HALL}/${cheated}`);
  await expect(page.getByRole('alert')).toContainText('Move 3, by Bo, does not follow from the rules');
  await expect(page.getByRole('heading', { name: 'Ada wins' })).toBeVisible();

  await page.getByRole('link', { name: 'Your tables' }).click();
  await expect(page.locator('.online-wins dd')).toHaveText(['1', '2', '1']);
  await page.getByLabel('Code or link').fill(lobby.toLowerCase());
  await button(page, 'Find the table').click();
  await button(page, 'Accept').click();
  await expect(page.getByText('Waiting for Bo to start')).toBeVisible();
  await bo.tables.quit(await bo.look(lobby));
  await button(page, 'Open it again').click();
  await expect(page.getByRole('heading', { name: 'Your table' })).toBeVisible();
});

test('a teacher turns off the chat, and a site with no Firebase project says what online play needs', async ({
  page,
  context,
  school,
}) => {
  const [ada] = await somePlayers(school, 'Ada');
  const { id, teacher } = await aClassOf(school, ada);
  const code = await aLobby(ada, [], { class: id });
  await page.goto(`/#/teacher/classes/${id}`);
  await signIn(page, emailOf({ session: teacher }));
  await button(page, 'Turn chat off').click();
  await expect(page.getByText('Chat is off for this class.')).toBeVisible();
  await page.goto(`${HALL}/${code}`);
  await button(page, 'Accept').click();
  await expect(page.getByText('A teacher has turned off the chat.')).toBeVisible();

  await context.unroute(`**/${SETTINGS_FILE}`);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'This site has no online play' })).toBeVisible();
});
