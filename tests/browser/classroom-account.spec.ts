import { aUser } from '../cloud/emulators';
import { button, click } from './games';
import { expect, signIn, test } from './school';

test.use({ reducedMotion: 'reduce' });

test('with storage blocked, an account still gets the work, as the notice says, and it turns up on another PC’s start screen', async ({
  page,
  school,
  anotherPc,
}) => {
  const { email } = (await aUser(school, 'Ada')).account$.value;
  await page.addInitScript(`Object.defineProperty(window, 'indexedDB', { value: undefined })`);
  await page.goto('/#/frenzy');
  const notice = page.getByRole('region', { name: 'Storage' });
  await expect(notice).toContainText('Progress ends with this page, unless you sign in');
  await signIn(page, email);
  await expect(notice).toContainText('Nothing is kept on this PC. Your work goes to your account');
  await click(page, 'Start a shift', 'No', 'Pause', 'Leave', /not sent yet|^Sent/, 'Send now');
  await expect(page.getByRole('complementary', { name: 'Status' })).toContainText('Sent, but not kept on this PC');

  const other = await anotherPc();
  await other.goto('/#/frenzy');
  await signIn(other, email);
  await expect(button(other, 'Continue: 1 of 30 answered')).toBeVisible();
});
