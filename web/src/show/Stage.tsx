// The whole screen, for a room to watch.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/fields";
import { useWords } from "../words";

interface Props {
  title: string;
  /** The main button. It keeps the focus throughout, so that the space bar runs the show. */
  next: { label: string; isReady: boolean; run(): void };
  /** Lesser buttons. */
  others?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

export function Stage({ title, next, others, onClose, children }: Props): JSX.Element {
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
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    focus();
    if (navigator.userActivation?.isActive) fill();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="show on-screen" aria-label={t("show-title")} onCancel={onClose}>
      <div ref={screen} class="stage">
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
