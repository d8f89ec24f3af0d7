// On a phone the form can fill the screen, so the answer's gist waits at its foot until the answer is in sight.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/fields";

/** How far above the foot of the screen an answer must start for its headline to be read. */
const HEADLINE_PX = 70;

export function Peek({ text }: { text: string }): JSX.Element {
  const anchor = useRef<HTMLDivElement>(null);
  const [isBelow, setBelow] = useState(false);
  useEffect(() => {
    // Everything above the screen counts as seen, so that a jump past the answer is noticed too.
    const observer = new IntersectionObserver((entries) => setBelow(!entries.at(-1)?.isIntersecting), {
      rootMargin: `1000000px 0px -${HEADLINE_PX}px`,
    });
    if (anchor.current) observer.observe(anchor.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={anchor} class="peek">
      {isBelow && text && (
        <Button onClick={() => anchor.current?.closest(".answer")?.scrollIntoView()}>
          <span>{text}</span>
          <span aria-hidden="true">↓</span>
        </Button>
      )}
    </div>
  );
}
