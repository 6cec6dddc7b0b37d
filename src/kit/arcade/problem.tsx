import type { ComponentChildren, JSX } from 'preact';
import './arcade.css';

export function Problem({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="arcade-problem" role="alert">
      {children}
    </p>
  );
}
