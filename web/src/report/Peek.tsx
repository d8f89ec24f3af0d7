// On a phone the form can fill the screen, so the answer's gist waits at its foot until the answer is in sight.
// On any screen, it stays at the top if the answer has scrolled away while the editor is in use.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/fields";

/** How far above the foot of the screen an answer must start for its headline to be read, clear of the bar. */
const HEADLINE_PX = 125;

export function Peek({ text }: { text: string }): JSX.Element {
  const anchor = useRef<HTMLDivElement>(null);
  const [isBelow, setBelow] = useState(false);
  const [isAbove, setAbove] = useState(false);
  useEffect(() => {
    // Everything above the screen counts as seen, so that a jump past the answer is noticed too.
    const observer = new IntersectionObserver((entries) => setBelow(!entries.at(-1)?.isIntersecting), {
      rootMargin: `1000000px 0px -${HEADLINE_PX}px`,
    });
    const upper = new IntersectionObserver((entries) => setAbove(!entries.at(-1)?.isIntersecting), {
      rootMargin: "0px 0px 1000000px",
    });
    const observers = [observer, upper];
    for (const one of observers) if (anchor.current) one.observe(anchor.current);
    return () => {
      for (const one of observers) one.disconnect();
    };
  }, []);
  return (
    <div ref={anchor} class="peek">
      {isAbove && text && <p aria-hidden="true">{text}</p>}
      {isBelow && text && (
        <Button onClick={() => anchor.current?.closest(".answer")?.scrollIntoView()}>
          <span>{text}</span>
          <span aria-hidden="true">↓</span>
        </Button>
      )}
    </div>
  );
}
