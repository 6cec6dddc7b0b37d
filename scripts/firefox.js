/** Finds Firefox for the smoke test. Packages load late, as a fresh clone has none when this is imported. */
import { installDebianPackage, isDebianRoot } from './chromium.js';

const NAMES = [
  'firefox-esr',
  'firefox',
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

const ADVICE = 'Install Firefox ESR, or set SHOPFLOOR_FIREFOX to its program.';

/** None of the browser's own traffic. With no DNS, whatever these miss can reach nothing. */
const QUIET = {
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.search.update': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
};

/**
 * The browser named by SHOPFLOOR_FIREFOX, else the first that is installed.
 * @returns {Promise<string | undefined>}
 */
async function findFirefox() {
  const { default: which } = await import('which');
  const setting = process.env.SHOPFLOOR_FIREFOX;
  const found = (setting ? [setting] : NAMES).map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (setting && !found) throw new Error(`SHOPFLOOR_FIREFOX is "${setting}", which is not a program.`);
  return found ?? undefined;
}

/** Options for Puppeteer's `launch`. Playwright cannot drive the ESR: it sends a command that only later versions know. */
export async function firefoxLaunchOptions() {
  const executablePath = await findFirefox();
  if (!executablePath) throw new Error(`No Firefox was found. ${ADVICE}`);
  return { browser: /** @type {const} */ ('firefox'), executablePath, extraPrefsFirefox: QUIET };
}

/** Finds Firefox, or obtains Debian's. */
export async function ensureFirefox() {
  if (!(await findFirefox()) && isDebianRoot()) {
    try {
      installDebianPackage('firefox-esr');
    } catch (error) {
      console.error(error instanceof Error ? error.message : error);
    }
  }
  if (!(await findFirefox())) throw new Error(`Could not obtain Firefox. ${ADVICE}`);
}
