import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

export interface FileButtonProps {
  class: string;
  accept: string;
  onFile: (file: File) => void;
  children: ComponentChildren;
}

export function FileButton({ class: style, accept, onFile, children }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={style} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // Or choosing the same file again, once mended, would be no change.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
