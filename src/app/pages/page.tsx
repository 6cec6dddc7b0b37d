import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../kit/widgets/icon';
import './pages.css';

export function Page({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    // The link that led here has gone. In a frame that nobody has entered, the focus is the course page's to keep.
    if (document.hasFocus()) heading.current?.focus({ preventScroll: true });
    document.title = `${title} · Shopfloor`;
    return () => {
      document.title = 'Shopfloor';
    };
  }, [title]);
  return (
    <div class="shell-page">
      <header>
        <a class="button" href="#/">
          <Icon name="back" /> Main menu
        </a>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </header>
      <main>
        <div class="shell-sheet">{children}</div>
      </main>
    </div>
  );
}
