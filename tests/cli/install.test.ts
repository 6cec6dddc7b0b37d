/** Installs the package as its users would, from a scratch copy of the working tree. It needs git and the registry. */
import { execFile, execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { ROOT } from '../../scripts/paths.js';

vi.setConfig({ testTimeout: 600_000 });

const scratch = mkdtempSync(join(tmpdir(), 'shopfloor-install-'));
const checkout = join(scratch, 'a checkout');
const repository = join(scratch, 'repository');

// What `npm test` adds to the environment would make this unlike a user's terminal.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(config_(local_|global_)?prefix|command|package_.*)|INIT_CWD|NODE_ENV|SHOPFLOOR_SITE)$/.test(name),
    ),
  ),
  npm_config_prefer_offline: 'true',
};

function shell(command: string, cwd: string): string {
  return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

function emptyProject(): string {
  const folder = mkdtempSync(join(scratch, 'project-'));
  writeFileSync(join(folder, 'package.json'), '{}');
  return folder;
}

function expectLevels(output: string) {
  expect(JSON.parse(output)).toContainEqual({ id: expect.any(String), title: expect.any(String) });
}

async function expectServes(script: string, ...args: string[]) {
  const server = spawn(process.execPath, [script, ...args], { cwd: scratch, env });
  let errors = '';
  server.stderr.on('data', (chunk) => (errors += String(chunk)));
  const closed = once(server, 'close');
  try {
    const [output] = await Promise.race([once(server.stdout, 'data'), closed]);
    const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(output))?.[0];
    expect(url, errors).toBeDefined();
    for (const page of ['', 'portable/']) expect(await (await fetch(url + page)).text()).toContain('<title>Shopfloor');
  } finally {
    server.kill();
    await closed;
  }
}

async function expectInstallsLocally(source: string) {
  const project = emptyProject();
  shell(`npm install "${source}"`, project);
  expectLevels(shell('npx --no -- shopfloor levels --json', project));
  shell('npx --no -- shopfloor scorm --out a.zip && npx --no -- shopfloor portable --out stick', project);
  expect(['a.zip', 'stick/index.html'].filter((file) => !existsSync(join(project, file)))).toEqual([]);
  await expectServes(join(project, 'node_modules/shopfloor/bin/shopfloor.js'), 'serve', '--port', '0');
}

async function expectInstallsGlobally(source: string) {
  const prefix = mkdtempSync(join(scratch, 'prefix-'));
  shell(`npm install -g --prefix "${prefix}" "${source}"`, scratch);
  const [bin, lib] = process.platform === 'win32' ? [prefix, prefix] : [join(prefix, 'bin'), join(prefix, 'lib')];
  expectLevels(shell(`"${join(bin, 'shopfloor')}" levels --json`, scratch));
  await expectServes(join(lib, 'node_modules/shopfloor/bin/shopfloor.js'), 'serve', '--port', '0');
}

/** Without its address npm reads a package's whole release history, which doubles the time of each install here. */
function addAddresses(lockfile: string) {
  const registry = shell('npm config get registry', scratch).trim().replace(/\/$/, '');
  const lock: { packages: Record<string, Record<string, string>> } = JSON.parse(readFileSync(lockfile, 'utf8'));
  for (const [path, entry] of Object.entries(lock.packages)) {
    const name = entry.name ?? path.split('node_modules/').at(-1);
    if (entry.integrity) entry.resolved ??= `${registry}/${name}/-/${basename(name)}-${entry.version}.tgz`;
  }
  writeFileSync(lockfile, JSON.stringify(lock));
}

beforeAll(() => {
  const sources = ['bin', 'firebase', 'levels', 'public', 'scripts', 'src', 'index.html', 'LICENSE', '.gitignore'];
  const configuration = ['package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts'];
  const filter = (path: string) => basename(path) !== 'node_modules';
  mkdirSync(repository);
  for (const path of [...sources, ...configuration])
    cpSync(join(ROOT, path), join(repository, path), { recursive: true, filter });
  addAddresses(join(repository, 'package-lock.json'));
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Copy'], ['clone', '.', checkout]]) {
    execFileSync('git', [...identity, ...args], { cwd: repository, stdio: 'pipe' });
  }
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe('in a fresh clone', () => {
  test('the start script installs, builds and serves', async () => {
    expect(existsSync(join(checkout, 'node_modules'))).toBe(false);
    await expectServes(join(checkout, 'scripts/start.js'), '--port', '0');
  });

  test('the command builds itself, with no noise on standard output, even when three start together', async () => {
    const start = () =>
      promisify(execFile)(process.execPath, ['bin/shopfloor.js', 'levels', '--json'], { cwd: checkout });
    for (const { stdout } of await Promise.all([start(), start(), start()])) expectLevels(stdout);
  });

  test('npx finds the command', () => {
    expectLevels(shell('npx --no -- shopfloor levels --json', checkout));
  });

  test('the command is rebuilt when its source changes', () => {
    appendFileSync(join(checkout, 'src/cli/main.ts'), `\nconsole.log('A change');\n`);
    expect(shell('node bin/shopfloor.js levels', checkout)).toContain('A change');
    shell('git restore src', checkout);
    expectLevels(shell('node bin/shopfloor.js levels --json', checkout));
  });
});

describe('from npm pack', () => {
  let tarball: string;
  beforeAll(() => {
    tarball = join(checkout, shell('npm pack --silent', checkout).trim());
  });
  test('it installs into a project', () => expectInstallsLocally(tarball));
  test('it installs globally', () => expectInstallsGlobally(tarball));
});

// npm prepares the clone in the same way for a project, so only the harder case is worth its 40 seconds.
test('from a git URL it installs globally', () => expectInstallsGlobally(`git+${pathToFileURL(repository).href}`));
