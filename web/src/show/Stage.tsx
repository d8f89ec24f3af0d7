// The whole screen, for a room to watch.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/fields";
import { useWords } from "../words";
import { useClicker } from "./useClicker";

interface Props {
  title: string;
  /** The main button, which the space bar and a clicker also press. */
  next: { label: string; isReady: boolean; run(): void };
  /** Goes to the step before, where there is one. */
  back?(): void;
  /** Lesser buttons. */
  others?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

export function Stage({ title, next, back, others, onClose, children }: Props): JSX.Element {
  const t = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  // A dialog cannot be the full screen itself.
  const screen = useRef<HTMLDivElement>(null);
  const focus = (): void => screen.current?.querySelector<HTMLElement>(".primary")?.focus();
  // A browser may refuse, and the stage fills the window all the same.
  const fill = (): void => void screen.current?.requestFullscreen?.().catch(() => undefined);
  const toggle = (): void => {
    if (document.fullscreenElement) void document.exitFullscreen();
    else fill();
    focus();
  };
  useClicker(() => next.isReady && next.run(), back);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    focus();
    if (navigator.userActivation?.isActive) fill();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="show on-screen" aria-label={t("show-title")} onCancel={onClose}>
      {/* A lesser button that kept the focus after a tap would take the space bar. */}
      <div ref={screen} class="stage" onPointerUp={focus}>
        <h2>
          <bdi>{title}</bdi>
        </h2>
        {children}
        <div class="controls">
          <Button look="primary" once disabled={!next.isReady} onClick={next.run}>
            {next.label}
          </Button>
          <div>
            {others}
            {document.fullscreenEnabled && (
              <Button look="quiet" once onClick={toggle}>
                {t("show-full-screen")}
              </Button>
            )}
            <Button look="quiet" once onClick={onClose}>
              {t("show-leave")}
            </Button>
          </div>
        </div>
      </div>
    </dialog>
  );
}
