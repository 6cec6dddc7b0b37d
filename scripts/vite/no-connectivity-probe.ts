import type { Plugin } from 'vite';

const PROBE = '//www.google.com/images/cleardot.gif';

/**
 * When a listener's connection fails, Firestore's transport fetches a picture from Google's home page, only to log
 * whether the network is up. Shopfloor asks no host but the school's project, and the SDK has no setting for this.
 */
export function noConnectivityProbe(): Plugin {
  return {
    name: 'shopfloor:no-connectivity-probe',
    transform: {
      filter: { id: /webchannel_blob/ },
      handler(code) {
        // The statement after the address chooses between two ways of fetching it.
        const start = code.indexOf(PROBE);
        const fetching = /\w+\?\w+\(\w+\.toString\(\),\w+\):\w+\(\w+\.toString\(\),\w+\);/.exec(code.slice(start));
        if (start < 0 || !fetching || fetching.index > 200) {
          this.error('Firestore’s connectivity probe has changed. Find it, and take it out again.');
        }
        const rest = code.slice(start + PROBE.length).replace(fetching[0], '');
        return { code: `${code.slice(0, start)}/${rest}`, map: null };
      },
    },
  };
}
