import { parseArgs } from 'node:util';

export const DEFAULT_HOST = '127.0.0.1';
// Not the port of `astro dev`, where this site's offline copy would hide every edit.
export const DEFAULT_PORT = 4374;

export const USAGE = `Usage: higher-or-lower [--host [address]] [--port number]

Serves Higher or Lower, an interactive course on minimax and interval DP.

  --host [address]  Listen on this address, or with none on every network, so that
                    other devices can connect (default: ${DEFAULT_HOST}, this computer only)
  --port number     Listen on this port; 0 takes any free one (default: ${DEFAULT_PORT})
  -h, --help        Show this help`;

/** Throws an Error that names the argument it cannot use. */
export function parseOptions(args) {
  const isBareHost = (arg, index) => arg === '--host' && (args[index + 1] ?? '-').startsWith('-');
  const { values } = parseArgs({
    args: args.map((arg, index) => (isBareHost(arg, index) ? '--host=0.0.0.0' : arg)),
    options: {
      host: { type: 'string', default: DEFAULT_HOST },
      port: { type: 'string', default: String(DEFAULT_PORT) },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Error(`--port must be a whole number from 0 to 65535, not "${values.port}".`);
  }
  // Node would take an empty address to mean every network.
  if (!values.host.trim()) throw new Error('--host was given an empty address.');
  return { ...values, port: Number(values.port) };
}
