import { sentEmails } from '../../tests/cloud/emulators';

const LOOK_EVERY_MS = 1000;

/** The Auth emulator sends no email, but keeps each link. */
export function printEmails(): void {
  const printed = new Set<string>();
  async function look(): Promise<void> {
    for (const { email, requestType, oobLink } of await sentEmails()) {
      if (printed.has(oobLink)) continue;
      printed.add(oobLink);
      const how =
        requestType === 'PASSWORD_RESET'
          ? `to reset the password, put a new one at the end of\n  ${oobLink}&newPassword=`
          : `to verify the address, open\n  ${oobLink}`;
      console.log(`\nEmail for ${email}: ${how}`);
    }
  }
  setInterval(() => void look().catch(() => undefined), LOOK_EVERY_MS);
}
