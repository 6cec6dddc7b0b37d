/** A school's proxy on this machine, in front of the emulators. It also counts what Firestore would bill. */
import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { hostAndPort } from '../../src/cloud/connection';
import type { SchoolSettings } from '../../src/cloud/school-settings';

/** `cut-after` lets the request land, and loses its answer. Only Firestore has a quota. */
export type Fate = 'pass' | 'swallow' | 'cut-before' | 'cut-after' | 'quota';

export interface Passage {
  service: 'auth' | 'firestore';
  /** The end of the path, such as `commit`, `runQuery` or `batchGet`. */
  verb: string;
  body: string;
}

const SPENT = { error: { code: 429, message: 'Quota exceeded.', status: 'RESOURCE_EXHAUSTED' } };

/** Of a REST request that succeeded. A listener's traffic, and the rules' own look-ups, cannot be seen from here. */
function billFor({ verb, body }: Passage, answer: string) {
  if (verb === 'commit') {
    const { writes = [] } = JSON.parse(body) as { writes?: object[] };
    return { writes: writes.filter((write) => !('verify' in write)).length, reads: 0 };
  }
  if (!['runQuery', 'batchGet', 'runAggregationQuery'].includes(verb)) return { writes: 0, reads: 0 };
  const results = (JSON.parse(answer) as object[]).filter(
    (one) => 'document' in one || 'found' in one || 'missing' in one,
  );
  return { writes: 0, reads: Math.max(1, results.length) };
}

export async function aProxy(behind: SchoolSettings) {
  const servers: Server[] = [];
  const swallowed = new Set<ServerResponse>();
  let fateOf: (passage: Passage) => Fate = () => 'pass';
  const billed = { writes: 0, reads: 0 };
  /** Each request, but for a browser's preflights, in order. */
  const log: (Passage & { fate: Fate })[] = [];

  async function handle(service: Passage['service'], incoming: IncomingMessage, outgoing: ServerResponse) {
    const { method, url: path = '', headers } = incoming;
    const body = await buffer(incoming);
    const passage = { service, verb: path.split('?')[0].split(/[:/]/).at(-1)!, body: body.toString() };
    const fate = method === 'OPTIONS' ? 'pass' : fateOf(passage);
    if (method !== 'OPTIONS') log.push({ ...passage, body: passage.body.slice(0, 2000), fate });
    if (fate === 'swallow') return void swallowed.add(outgoing);
    if (fate === 'cut-before') return void outgoing.destroy();
    if (fate === 'quota' && service === 'firestore') {
      const allowed = {
        'access-control-allow-origin': headers.origin ?? '*',
        'access-control-allow-credentials': 'true',
      };
      return void outgoing
        .writeHead(429, { ...allowed, 'content-type': 'application/json' })
        .end(JSON.stringify(SPENT));
    }
    const [host, port] = hostAndPort(behind.emulators![service]);
    const { 'accept-encoding': _compressed, ...plain } = headers;
    const onward = request({ host, port, method, path, headers: plain, agent: false }).end(body);
    const [answer] = (await once(onward, 'response')) as [IncomingMessage];
    if (passage.verb === 'channel') {
      // A listener's answer never ends.
      outgoing.on('close', () => answer.destroy());
      return void answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers));
    }
    const reply = await buffer(answer);
    if (service === 'firestore' && method === 'POST' && answer.statusCode === 200) {
      const { writes, reads } = billFor(passage, reply.toString());
      billed.writes += writes;
      billed.reads += reads;
    }
    if (fate === 'cut-after') outgoing.destroy();
    else outgoing.writeHead(answer.statusCode!, answer.headers).end(reply);
  }

  async function listen(service: Passage['service']) {
    const server = createServer((incoming, outgoing) => {
      handle(service, incoming, outgoing).catch(() => outgoing.destroy());
    });
    servers.push(server);
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    return `127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  const emulators = { auth: await listen('auth'), firestore: await listen('firestore') };
  return {
    /** The same project, as seen through the proxy. */
    school: { ...behind, emulators } satisfies SchoolSettings,
    billed,
    log,
    /** What becomes of each request from now on. Those swallowed so far are cut. */
    set(fate: Fate | typeof fateOf) {
      fateOf = typeof fate === 'string' ? () => fate : fate;
      for (const response of swallowed) response.destroy();
      swallowed.clear();
    },
    close() {
      for (const server of servers) server.close().closeAllConnections();
    },
  };
}

export type Proxy = Awaited<ReturnType<typeof aProxy>>;
