import type { Plugin } from 'vite';

/** Makes the page load its bundle as a classic script, since `file://` refuses modules and `crossorigin`. */
export function classicScript(): Plugin {
  return {
    name: 'shopfloor:classic-script',
    transformIndexHtml: {
      order: 'post',
      handler: (html) => html.replace('<script type="module" crossorigin', '<script defer'),
    },
  };
}
