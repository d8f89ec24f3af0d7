import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  look?: string;
  /** Escape was pressed. */
  onCancel(): void;
  children: ComponentChildren;
}

/** A modal window, open for as long as it is rendered. Closing it gives the focus back to the control that opened it. */
export function Dialog({ title, look = "", onCancel, children }: Props): JSX.Element {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={`window on-screen ${look}`} aria-labelledby={id} onCancel={onCancel}>
      <h2 id={id}>{title}</h2>
      {children}
    </dialog>
  );
}
