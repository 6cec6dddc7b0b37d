/** The link and the HTML that put a part of the game in a course page. */

export interface Site {
  /** With no query or hash, since an LMS may have put the teacher's own session there. */
  url: string;
  /** Why it will not do for every student. */
  warning?: string;
}

const THIS_PC = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?])$/;
const ONE_NETWORK =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|\[f[cde].*|[^.[]+|.+\.(local|lan|internal))$/;

const ELSEWHERE = 'Type the address of your school’s Shopfloor site, or use a SCORM package, which needs no site.';

function warningFor({ protocol, hostname }: URL): string | undefined {
  if (protocol === 'file:' || THIS_PC.test(hostname)) return `Only this PC can reach this address. ${ELSEWHERE}`;
  const warnings = [
    ONE_NETWORK.test(hostname) && 'This address is on a local network, so students cannot reach it from home.',
    protocol === 'http:' &&
      'Browsers leave a plain http frame blank in an https course page. Give out the link, or use an https address.',
  ];
  return warnings.filter(Boolean).join(' ') || undefined;
}

/** `undefined` if the text is no web address. */
export function readSite(text: string): Site | undefined {
  const typed = text.trim();
  if (/\s/.test(typed)) return undefined;
  try {
    const url = new URL(/^[a-z]+:\/\//i.test(typed) ? typed : `https://${typed}`);
    if (!/^(https?|file):$/.test(url.protocol)) return undefined;
    return { url: `${url.protocol}//${url.host}${url.pathname}`, warning: warningFor(url) };
  } catch {
    return undefined;
  }
}

function escaped(text: string): string {
  return text.replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export const FRAME_ALLOWS = 'fullscreen; clipboard-write';

/** `height` is in CSS pixels. The link below the frame still serves where an LMS takes frames out. */
export function snippetFor(link: string, title: string, height: number): string {
  const [href, name] = [escaped(link), escaped(`Shopfloor: ${title}`)];
  return (
    `<iframe src="${href}" title="${name}" width="100%" height="${height}" style="border: 0" ` +
    `allow="${FRAME_ALLOWS}" allowfullscreen></iframe>\n` +
    `<p><a href="${href}" target="_blank" rel="noopener">${name} (opens in a new tab)</a></p>`
  );
}
