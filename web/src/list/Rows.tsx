// A list as rows and columns, a page at a time, so that a long one is as quick as a short one.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Preview, PreviewRow, Window } from "../../generated/protocol";
import { Scroller } from "../report/tables";
import { Button, TextField } from "../ui/fields";
import { useWords } from "../words";
import { type Choices, tick, untick } from "./draft";
import { editRow } from "./RowEditor";

export const FIRST_PAGE: Window = { size: 10, page: 0, find: "" };

interface Props {
  preview: Preview;
  choices: Choices;
  window: Window;
  setWindow(window: Window): void;
}

export function Rows({ preview, choices, window, setWindow }: Props): JSX.Element {
  const t = useWords();
  const { names, weights, ids, rows } = preview;
  const columns = preview.columns.filter((column) => column.is_shown);
  const use = (column: number): string | undefined => {
    if (names.includes(column)) return t("use-name");
    return column === weights ? t("use-tickets") : column === ids ? t("use-id") : undefined;
  };
  const hasHeaderInSight = rows.some(({ standing }) => standing === "header");

  // On a phone the names may lie beyond other columns.
  const namesHead = useRef<HTMLTableCellElement>(null);
  useEffect(() => {
    const [head, box] = [namesHead.current, namesHead.current?.closest(".scroller")];
    const ticks = head?.parentElement?.firstElementChild?.clientWidth ?? 0;
    if (head && box)
      box.scrollLeft = head.offsetLeft + head.offsetWidth > box.clientWidth ? head.offsetLeft - ticks : 0;
  }, [names[0]]);

  const rowView = (row: PreviewRow): JSX.Element => {
    const { line, standing, reason, cells } = row;
    // The organiser's own tests are changed where they were made.
    const isFixed = standing === "header" || reason === "filtered" || reason === "excepted";
    // A tap shows at once, before the rows are read again.
    const isUnticked = choices.left_out.includes(line) || !!choices.dismissed?.includes(line);
    const enters =
      !isUnticked && !isFixed && (standing === "enters" || reason === "unticked" || !!choices.keep?.includes(line));
    const why = !enters && reason && reason !== "unticked" ? t("left-out-why", { reason }) : undefined;
    const look =
      standing === "header"
        ? standing
        : enters
          ? undefined
          : standing === "in-doubt" && !isUnticked
            ? standing
            : "left-out";
    return (
      <tr key={line} class={reason === "title" && !enters ? "left-out title" : look}>
        <th scope="row">
          <label class="tick">
            <input
              type="checkbox"
              checked={enters}
              indeterminate={look === "in-doubt"}
              disabled={isFixed}
              aria-label={
                standing === "header"
                  ? t("row-is-header", { line: String(line) })
                  : t("row-enters", { line: String(line) })
              }
              onChange={() => (enters ? untick(line) : tick(line))}
            />
            {line}
          </label>
        </th>
        {columns.map(({ number }, i) => (
          <td key={number} class={use(number) ? "used" : undefined}>
            {/* Each opens the whole row, so one of them is enough for the Tab key. */}
            <button
              type="button"
              tabIndex={number === names[0] ? 0 : -1}
              aria-haspopup="dialog"
              aria-label={cells[i] ? undefined : t("empty-cell")}
              onClick={(event) => editRow(preview, row, number, event)}
            >
              <bdi>{cells[i]}</bdi>
            </button>
            {why && number === (names[0] ?? columns[0]?.number) && <small class="why">{why}</small>}
          </td>
        ))}
      </tr>
    );
  };

  return (
    <div class="rows">
      {(preview.row_count > window.size || window.find) && (
        <Pager preview={preview} window={window} setWindow={setWindow} />
      )}
      <Scroller>
        <table aria-label={t("rows-label")}>
          <thead>
            <tr>
              <th scope="col">{t("line")}</th>
              {columns.map(({ number, label, is_headed }) => (
                <th key={number} scope="col" ref={number === names[0] ? namesHead : undefined}>
                  {columns.length > 1 && number} {use(number) && <b>{use(number)}</b>}
                  {is_headed && !hasHeaderInSight && <bdi>{label}</bdi>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{rows.map(rowView)}</tbody>
        </table>
      </Scroller>
      <div class="below">
        <small>
          {t("rows-hint")}
          {columns.length < preview.columns.length && ` ${t("columns-hidden")}`}
        </small>
        <Button look="quiet" once onClick={() => editRow(preview)}>
          {t("add-row")}
        </Button>
      </div>
    </div>
  );
}

/** It stands above the rows, where a short last page does not move it. */
function Pager({ preview, window, setWindow }: Omit<Props, "choices">): JSX.Element {
  const t = useWords();
  const { size, find } = window;
  const count = preview.found_count;
  const last = Math.max(0, Math.ceil(count / size) - 1);
  // Taps may come faster than pages do.
  const page = window.line === undefined ? Math.min(window.page, last) : preview.page;
  const turn = (label: string, sign: string, to: number): JSX.Element => (
    <Button
      look="quiet"
      label={label}
      disabled={to < 0 || to > last || to === page}
      onClick={() => setWindow({ size, find, page: to })}
    >
      {sign}
    </Button>
  );
  const from = preview.page * size;
  return (
    <div class="pager">
      <TextField label={t("find-row")} value={find} onChange={(words) => setWindow({ ...FIRST_PAGE, find: words })} />
      <div>
        {turn(t("first-rows"), "«", 0)}
        {turn(t("earlier-rows"), "‹", page - 1)}
        <small role="status">
          {count > 0 ? t("rows-shown", { from: from + 1, to: from + preview.rows.length, count }) : t("no-row-found")}
        </small>
        {turn(t("later-rows"), "›", page + 1)}
        {turn(t("last-rows"), "»", last)}
      </div>
    </div>
  );
}
