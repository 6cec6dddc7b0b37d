import type { JSX } from 'preact';

/** The textbook's own diagram of each problem, on a 140 × 80 grid: a main line, and a dashed guide. */
const DIAGRAMS: [name: RegExp, line: string, guide: string][] = [
  [/quantity/, 'M14 66V20l37 46V20l37 46V20l37 46', 'M10 43h120'],
  [/safety/, 'M14 16l12 12 8 4 14 24V18l14 8 8 18 12 18V22l12 14 12 4 16 16', 'M10 52h120'],
  [/assembl/, 'M16 14h24v16H16zM16 50h24v16H16zM40 22h14l16 18M40 58h14l16-18M70 28h30v24H70z', 'M100 40h28'],
  [/./, 'M12 16h38l14 17h14l14-9h36M12 64h38l14-17h14l14 9h36', 'M14 40h114'],
];

export function TemplatePicture({ id }: { id: string }): JSX.Element {
  const [, line, guide] = DIAGRAMS.find(([name]) => name.test(id))!;
  return (
    <svg class="thumbnail editor-diagram" viewBox="0 0 140 80" aria-hidden="true">
      <path d={guide} stroke="var(--amber)" stroke-dasharray="4 6" />
      <path d={line} stroke="var(--white)" />
    </svg>
  );
}
