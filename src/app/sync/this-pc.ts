const BROWSERS = { Edg: 'Edge', Firefox: 'Firefox', Chrome: 'Chrome', Safari: 'Safari' };
const SYSTEMS = { Windows: 'Windows', Android: 'Android', CrOS: 'ChromeOS', iP: 'iOS', Mac: 'macOS', Linux: 'Linux' };

/** Such as "Chrome on Windows": enough to tell a laptop from a lab PC, and no more. */
export function describePc(agent: string): string {
  const named = (names: Record<string, string>): string | undefined =>
    Object.entries(names).find(([sign]) => agent.includes(sign))?.[1];
  return [named(BROWSERS), named(SYSTEMS)].filter(Boolean).join(' on ');
}
