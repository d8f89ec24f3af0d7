// Asking before what cannot be undone.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../words";
import { actOnce } from "./once";

interface Doubt {
  warning: string;
  yes: string;
  settle(isAgreed: boolean): void;
}

export const doubt = signal<Doubt | undefined>(undefined);

/** Whether the user wants to go on. `warning` says what would be lost, and `yes` is the button that loses it. */
export function askFirst(warning: string, yes: string): Promise<boolean> {
  doubt.value?.settle(false);
  return new Promise((settle) => {
    doubt.value = { warning, yes, settle };
  });
}

export function Asker({ warning, yes, settle }: Doubt): JSX.Element {
  const t = useWords();
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const end = (isAgreed: boolean): void => {
    // Closing it gives the focus back to the control that asked.
    dialog.current?.close();
    doubt.value = undefined;
    settle(isAgreed);
  };
  const choose = (isAgreed: boolean) => (event: MouseEvent) => {
    actOnce(event);
    end(isAgreed);
  };
  return (
    <dialog ref={dialog} role="alertdialog" aria-labelledby={id} onCancel={() => end(false)}>
      <p id={id}>{warning}</p>
      <div class="row">
        <button type="button" onClick={choose(false)}>
          {t("cancel")}
        </button>
        <button type="button" class="grave" onClick={choose(true)}>
          {yes}
        </button>
      </div>
    </dialog>
  );
}
