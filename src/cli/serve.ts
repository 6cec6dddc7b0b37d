import compression from 'compression';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

export interface ServeOptions {
  /** The folder of the built site. */
  root: string;
  /** 0 takes any free port. */
  port: number;
  /** Loopback when left out. */
  host?: string;
  /** On unless it is false. It is wasted on a browser that shares the server's CPU. */
  gzip?: boolean;
}

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

function setHeaders(response: ServerResponse, path: string): void {
  // The names in assets/ carry a hash of their content. All else must be asked for again after an update.
  response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
  // A sandboxed frame has no origin, so its module scripts and fonts count as cross-origin.
  response.setHeader('Access-Control-Allow-Origin', '*');
}

function explain(error: NodeJS.ErrnoException, host: string, port: number): string {
  if (error.code === 'EADDRINUSE') return `Port ${port} is already in use. Choose another with --port.`;
  if (error.code === 'EACCES') return `This account may not use port ${port}. Choose one above 1023 with --port.`;
  if (error.code === 'EADDRNOTAVAIL' || error.syscall === 'getaddrinfo') {
    return `"${host}" is not an address of this computer. Check --host.`;
  }
  return `Could not listen on port ${port}: ${error.message}`;
}

/** Serves the site, and resolves to its address once it is listening. */
export async function serve({ root, port, host, gzip = true }: ServeOptions): Promise<string> {
  if (!existsSync(join(root, 'index.html'))) throw new Error(`There is no built site in ${root}. Run "npm run build".`);
  // An empty host would make Node listen on every interface.
  const address = host || '127.0.0.1';
  // `dev` looks files up on each request, so a rebuild under a running server is picked up.
  const files = sirv(root, { dev: true, etag: true, setHeaders });
  // Typed for Express, but it needs only Node's own request and response.
  const squeeze = compression(gzip ? {} : { filter: () => false }) as unknown as Middleware;
  const server = createServer((request, response) => squeeze(request, response, () => files(request, response)));
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error) => reject(new Error(explain(error, address, port))));
    server.listen(port, address, resolve);
  });
  const bound = server.address() as AddressInfo;
  return `http://${isIPv6(address) ? `[${address}]` : address}:${bound.port}/`;
}
