import type { JSX } from "preact";

/** A name's prize or tier. It stands beside the name if it fits there whole, and otherwise beneath it. */
export function Label({ text }: { text?: string }): JSX.Element {
  return (
    <>
      {" "}
      <span class="name-label">— {text}</span>
    </>
  );
}
