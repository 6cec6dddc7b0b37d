import type { JSX } from 'preact';

const LENS = 'M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5l5 5M8 10.5h5';

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  play: 'M7 4.5v15L19 12z',
  pause: 'M7 5h2.5v14H7zM14.5 5H17v14h-2.5z',
  cloud: 'M7 18.5a4.5 4.5 0 0 1-.6-8.96a6 6 0 0 1 11.6 1.5a3.75 3.75 0 0 1-.5 7.46z',
  computer: 'M3.5 5h17v11h-17zM8.5 20h7M12 16v4',
  people:
    'M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2.5 20a6.5 6 0 0 1 13 0M16 4.8a3.4 3.4 0 0 1 0 6.4M18.5 15a6 6 0 0 1 3 5',
  mail: 'M3 5.5h18v13H3zM3 6.5l9 7 9-7',
  box: 'M3.5 7.5L12 3l8.5 4.5v9L12 21l-8.5-4.5zM3.5 7.5L12 12l8.5-4.5M12 12v9',
  'new-tab': 'M14 4h6v6M20 4l-9 9M18 14v6H4V6h6',
  minus: 'M5 12h14',
  plus: 'M5 12h14M12 5v14',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M4.5 12.5l5 5L19.5 7',
  warning: 'M12 3.5L22 20.5H2zM12 10v4.5M12 17.5v.1',
  star: 'M12 3l2.7 5.9 6.4.7-4.8 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3-4.8-4.3 6.4-.7z',
  up: 'M5.5 15L12 8.5l6.5 6.5',
  down: 'M5.5 9l6.5 6.5L18.5 9',
  'rotate-left': 'M4 4v5h5M4.6 9A8 8 0 1 1 4.6 15',
  'rotate-right': 'M20 4v5h-5M19.4 9A8 8 0 1 0 19.4 15',
  'zoom-in': `${LENS}M10.5 8v5`,
  'zoom-out': LENS,
  recentre: 'M5.5 12a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M12 2v4M12 18v4M2 12h4M18 12h4M12 12v.1',
  'to-end': 'M5 5.5v13L15 12zM19 5v14',
  wrench:
    'M16.5 3.2a5.5 5.5 0 0 0-6.2 7.3l-6.6 6.6a2.2 2.2 0 0 0 3.2 3.2l6.6-6.6a5.5 5.5 0 0 0 7.3-6.2L17.5 10.5l-3-1-1-3z',
  file: 'M6 3h8l5 5v13H6zM13.5 3.5v5h5',
  user: 'M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4.5 20.5c.5-7 14.5-7 15 0',
  back: 'M20 12H4.5M11 5.5L4.5 12l6.5 6.5',
  book: 'M12 6.5C10 4.5 6 4.5 3 5v13.5c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5V20',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  info: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 11v5.5M12 7.5v.1',
  print: 'M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z',
  download: 'M12 3.5V15M7 10.5l5 5 5-5M4.5 20h15',
  table: 'M4 4.5h16v15H4zM4 9.5h16M4 14.5h16M10 9.5v10',
  text: 'M4 5.5h16M4 10h11M4 14.5h16M4 19h9',
  chart: 'M4 4v16h16M8 15l3.5-5 3.5 3 4.5-7',
  flask: 'M9 3.5h6M10 3.5V10l-5.5 9.2a.9.9 0 0 0 .8 1.3h13.4a.9.9 0 0 0 .8-1.3L14 10V3.5M7.5 15h9',
  bulb: 'M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 20.5h4',
  lock: 'M5.5 11h13v9.5h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11',
  cup: 'M4.5 9h12v6.5a4.5 4.5 0 0 1-4.5 4.5H9a4.5 4.5 0 0 1-4.5-4.5zM16.5 10.5H18a2.75 2.75 0 0 1 0 5.5h-1.5M8.5 3.5v2.5M12.5 3.5v2.5',
  clipboard: 'M8.5 5H5.5v16h13V5h-3M8.5 3h7v4h-7zM9 14l2.2 2.2L15.5 12',
  board: 'M3 4h18v12H3zM8 20.5l1.5-4.5M16 20.5L14.5 16M7 12l3-3 2.5 2.5L17 7.5',
  upload: 'M12 15V3.5M7 8.5l5-5 5 5M4.5 20h15',
  copy: 'M8.5 8.5h12v12h-12zM15.5 5V3.5h-12v12H5',
  clock: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5l3.5 2',
  bin: 'M4 6.5h16M9.5 6.5v-3h5v3M6 6.5l1 14h10l1-14M10 10.5v6M14 10.5v6',
  works: 'M3 20.5V9l6 4V9l6 4V3.5h6v17z',
  truck: 'M4 17H2V5.5h12V17h-4M14 9h4.5l3.5 4v4h-2M5 18a2 2 0 1 0 4 0a2 2 0 1 0-4 0M15 18a2 2 0 1 0 4 0a2 2 0 1 0-4 0',
  trolley: 'M2.5 4h3v12H21M10 12V7h8v5zM8 20v.1M18 20v.1',
  gear: 'M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0M12 12v.1M12 3v3M12 18v3M3 12h3M18 12h3M5.6 5.6l2 2M16.4 16.4l2 2M5.6 18.4l2-2M16.4 7.6l2-2',
  bricks: 'M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
};

export type IconName = keyof typeof PATHS;

const SOLID: ReadonlySet<IconName> = new Set(['play', 'pause', 'star', 'to-end']);

/** Takes the size and colour of the text around it. Screen readers skip it, so label the control that holds it. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg
      class={`icon icon-${name}`}
      viewBox="0 0 24 24"
      aria-hidden="true"
      fill={SOLID.has(name) ? 'currentColor' : 'none'}
      stroke="currentColor"
      stroke-width="2.2"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
