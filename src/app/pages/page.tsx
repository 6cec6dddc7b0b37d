import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../kit/widgets/icon';
import { useScrollStop } from '../../kit/widgets/scroller';
import { useHeading } from '../../kit/widgets/use-heading';
import './pages.css';

export function Page({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const heading = useHeading(title);
  const main = useScrollStop<HTMLElement>('button, input');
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
      <main ref={main}>
        <div class="shell-sheet">{children}</div>
      </main>
    </div>
  );
}
