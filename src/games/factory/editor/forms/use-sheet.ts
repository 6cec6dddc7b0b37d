import { useMemo } from 'preact/hooks';
import { useValue } from '../../../../kit/use-value';
import type { DrawingBoard } from '../draft/board';
import { pathOf, type Item } from '../draft/draft';
import { inVariant, viewOf } from '../references/variants';
import type { Sheet } from './context';

/** The board's draft, or one of its variants if it has the one asked for. */
export function useSheet(board: DrawingBoard, variant: number | undefined): Sheet {
  const level = useValue(board.draft$);
  const problems = useValue(board.problems$);
  const changes = variant === undefined ? undefined : level.variants?.at(variant);
  const draft = useMemo(() => (changes ? viewOf(level, changes) : level), [level, changes]);

  const change: Sheet['change'] = (what, edit, mergeKey) => {
    if (variant === undefined || !changes) board.change(what, edit, mergeKey);
    else
      board.change(
        `${what} in variant ${variant + 1}`,
        (before) => inVariant(before, variant, edit),
        mergeKey && `${variant} ${mergeKey}`,
      );
  };
  return {
    draft,
    level: changes && level,
    problems: changes ? problems.filter(({ path }) => path[0] === 'variants' && path[1] === variant) : problems,
    change,
    select: (thing, field) => board.select(thing, field),
    make(what, maker) {
      let thing: Item | undefined;
      change(what, (before) => {
        const made = maker(before);
        thing = made.thing;
        return made.draft;
      });
      if (thing) board.select(thing, pathOf(thing));
    },
  };
}
