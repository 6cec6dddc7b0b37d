/** Firebase's Auth and Firestore emulators, on loopback, for the tests, the benchmarks and `npm run classroom`. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, openSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { QUIET, firebaseTools } from './firebase-tools.js';
import { RULES } from './paths.js';

/** Firebase never looks for a real project whose id begins with `demo-`. */
export const DEMO_PROJECT = 'demo-shopfloor';
const HOST = '127.0.0.1';
const SDK_JAR = 'platform/cloud-firestore-emulator/cloud-firestore-emulator.jar';
const SDK_CLASS = 'com.google.cloud.datastore.emulator.firestore.CloudFirestore';
/** It covers the download of the Firestore emulator, where one is needed. */
const PATIENCE_MS = 300_000;

/** @typedef {{ auth: string, firestore: string }} Addresses Each is a host and a port. */

/** @param {number} count */
async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, HOST));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => /** @type {import('node:net').AddressInfo} */ (server.address()).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** The Google Cloud SDK's copy runs on Java 17, and needs no download. */
async function sdkJar() {
  const { default: which } = await import('which');
  const gcloud = which.sync('gcloud', { nothrow: true });
  const jar = gcloud && join(dirname(dirname(realpathSync(gcloud))), SDK_JAR);
  return jar && existsSync(jar) ? jar : undefined;
}

/** @param {number} least */
function requireJava(least) {
  const { stderr } = spawnSync('java', ['-version'], { encoding: 'utf8' });
  const found = /version "(\d+)/.exec(stderr ?? '')?.[1];
  if (found && Number(found) >= least) return;
  const instead = found ? 'The one on PATH is older' : 'There is none on PATH';
  throw new Error(`The Firestore emulator needs Java ${least} or later. ${instead}: install one, and try again.`);
}

/**
 * Resolves once both answer. They start empty, and end with `stop` or with this process.
 * @returns {Promise<{ addresses: Addresses, stop: () => void }>}
 */
export async function startEmulators() {
  const jar = await sdkJar();
  requireJava(jar ? 17 : 21);
  const tools = firebaseTools();
  const [auth, firestore, websocketPort, hub, logging] = await freePorts(5);
  const folder = mkdtempSync(join(tmpdir(), 'shopfloor-emulators-'));
  const log = join(folder, 'output.log');
  const output = openSync(log, 'a');
  const emulators = {
    auth: { host: HOST, port: auth },
    firestore: { host: HOST, port: firestore, websocketPort },
    hub: { host: HOST, port: hub },
    logging: { host: HOST, port: logging },
    ui: { enabled: false },
    singleProjectMode: false,
  };
  writeFileSync(join(folder, 'firestore.rules'), readFileSync(RULES));
  writeFileSync(join(folder, 'firebase.json'), JSON.stringify({ firestore: { rules: 'firestore.rules' }, emulators }));

  /** @type {import('node:child_process').SpawnOptions} */
  const options = { cwd: folder, stdio: ['ignore', output, output], env: { ...process.env, ...QUIET, TMPDIR: folder } };
  const only = jar ? 'auth' : 'auth,firestore';
  const children = [spawn(process.execPath, [tools, 'emulators:start', '--only', only, '-P', DEMO_PROJECT], options)];
  if (jar) {
    const where = ['--host', HOST, '--port', String(firestore), '--rules', 'firestore.rules'];
    // The optimising compiler costs more than it saves in a life of minutes.
    children.push(spawn('java', ['-XX:TieredStopAtLevel=1', '-cp', jar, SDK_CLASS, ...where], options));
  }
  function stop() {
    for (const child of children) child.kill();
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch {
      // Windows keeps a folder that an ending process still has open.
    }
  }
  process.once('exit', stop);

  const addresses = { auth: `${HOST}:${auth}`, firestore: `${HOST}:${firestore}` };
  const deadline = Date.now() + PATIENCE_MS;
  for (const address of Object.values(addresses)) {
    while (!(await fetch(`http://${address}/`).then(Boolean, () => false))) {
      if (Date.now() > deadline || children.some(({ exitCode }) => exitCode !== null)) {
        const said = readFileSync(log, 'utf8');
        stop();
        throw new Error(`The Firebase emulators did not start.\n${said}`);
      }
      await sleep(200);
    }
  }
  for (const child of children) child.unref();
  return { addresses, stop };
}
