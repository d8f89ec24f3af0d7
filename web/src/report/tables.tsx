// Tables, which scroll on a screen and go in parts on paper.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Table } from "../../generated/protocol";
import { mayBreak, partsForPaper } from "./paper";
import { unbroken } from "./unbroken";

/** A box that scrolls, and so must be within the keyboard's reach. It shows when there is more to the right. */
export function Scroller({ children, tall }: { children: ComponentChildren; tall?: boolean }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [hasMore, setHasMore] = useState(false);
  useEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = (): void => setHasMore(element.scrollWidth - element.scrollLeft - element.clientWidth > 4);
    const observer = new ResizeObserver(measure);
    for (const one of [element, ...element.children]) observer.observe(one);
    element.addEventListener("scroll", measure);
    return () => observer.disconnect();
  }, []);
  return (
    <div class={hasMore ? "frame has-more" : "frame"}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it */}
      <div ref={box} class={tall ? "scroller tall" : "scroller"} tabIndex={0}>
        {children}
      </div>
    </div>
  );
}

export function TableView({ table }: { table: Table }): JSX.Element {
  const parts = useMemo(() => partsForPaper(table), [table]);
  const whole = (
    <Scroller tall={table.rows.length > 24}>
      <Cells table={table} />
    </Scroller>
  );
  return <Parted whole={whole} parts={parts} />;
}

/** `whole`, with `parts` in its place on paper if there are several. */
export function Parted({ whole, parts }: { whole: JSX.Element; parts: Table[] }): JSX.Element {
  const onPaper = useMemo(() => parts.map((part) => <Cells table={part} />), [parts]);
  return (
    <>
      <div class={parts.length > 1 ? "on-screen" : undefined}>{whole}</div>
      {parts.length > 1 && <div class="on-paper">{onPaper}</div>}
    </>
  );
}

/** A fraction that is too long for a line is parted at its stroke, before either side is. */
function content(text: string): ComponentChildren {
  return mayBreak(text, true) ? text.split(/(?<=\/)/).flatMap((side) => [side, <wbr />]) : unbroken(text);
}

function Cells({ table }: { table: Table }): JSX.Element {
  const look = (column: number, text: string, isHeading = false): string | undefined => {
    const isFigures = table.columns[column]?.figures;
    return (
      [isFigures && "figures", mayBreak(text, isFigures && !isHeading) && "long"].filter(Boolean).join(" ") || undefined
    );
  };
  return (
    <table>
      <thead>
        <tr>
          {table.columns.map(({ heading }, i) =>
            heading ? (
              <th scope="col" class={look(i, heading, true)}>
                {unbroken(heading)}
              </th>
            ) : (
              <td />
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {table.rows.map((row) => (
          <tr>
            {row.map(({ text, marked }, i) => (
              <td class={look(i, text)}>{marked ? <mark>{content(text)}</mark> : content(text)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
