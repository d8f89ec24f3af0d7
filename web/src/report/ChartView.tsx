// A chart with what goes around it: its legend, the exact values under the pointer, its table and its exports.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Chart, ChartRow, Point, Table } from "../../generated/protocol";
import { download, fileName } from "../bytes";
import { Action } from "../ui/Action";
import { copyPicture, copyText } from "../ui/clipboard";
import { kept, useKept } from "../ui/kept";
import { actOnce } from "../ui/once";
import { canShareFiles, Share } from "../ui/sharing";
import { useLanguage, useWords } from "../words";
import { skips } from "./axis";
import { Plot, rowAt, Swatch } from "./Plot";
import { asPng, asSvg } from "./picture";
import { TableView } from "./tables";
import { unbroken } from "./unbroken";

const figure = (point: Point): string => (point.exact ? `${point.text} (${point.exact})` : point.text);

/** The pixels across a sheet of A4, within its margins. */
const PAPER_WIDTH = 672;

const showsTables = kept("chart-tables", false);

function useIsPrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const stopper = new AbortController();
    addEventListener("beforeprint", () => setPrinting(true), stopper);
    addEventListener("afterprint", () => setPrinting(false), stopper);
    return () => stopper.abort();
  }, []);
  return isPrinting;
}

interface Props {
  chart: Chart;
  /** What is said of the chart beneath it, which its picture must say too. */
  remarks: string[];
  offersTable: boolean;
  children: ComponentChildren;
}

export function ChartView({ chart, remarks, offersTable, children }: Props): JSX.Element {
  const t = useWords();
  const language = useLanguage();
  const isPrinting = useIsPrinting();
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(640);
  const [chosen, choose] = useState<number>();
  const [isTableOpen, setTableOpen] = useKept(showsTables);
  const table = useMemo(() => asTable(chart), [chart]);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = (): void => setWidth(element.clientWidth || 640);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const skipping = skips(chart).length > 0 && t("axis-skips");
  const last = chart.rows.length - 1;
  const at = Math.min(last, chosen ?? mostTelling(chart));
  const row = chart.rows[at];
  const onKeyDown = (event: KeyboardEvent): void => {
    const moves: Record<string, number> = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      Home: -last,
      End: last,
    };
    const move = moves[event.key];
    if (move === undefined) return;
    event.preventDefault();
    choose(Math.max(0, Math.min(last, at + move)));
  };
  const point = (event: PointerEvent): void =>
    choose(rowAt(chart, width, event.clientX - (box.current?.getBoundingClientRect().left ?? 0)));
  const picture = (): string =>
    asSvg(chart, skipping ? [...remarks, skipping] : remarks, language, box.current?.parentElement ?? document.body);

  return (
    <div class="chart">
      <figure>
        <div
          ref={box}
          class="plot"
          role="slider"
          tabIndex={0}
          aria-label={t("chart-label", { title: chart.title })}
          aria-valuemin={0}
          aria-valuemax={last}
          aria-valuenow={at}
          aria-valuetext={row && spoken(chart, row)}
          onKeyDown={onKeyDown}
          onPointerMove={point}
          onPointerDown={point}
          onFocus={() => choose(at)}
          onPointerLeave={(event) => event.pointerType === "mouse" && choose(undefined)}
        >
          {isPrinting ? (
            <Plot chart={chart} width={PAPER_WIDTH} isStill />
          ) : (
            <Plot chart={chart} width={width} chosen={chosen === undefined ? undefined : at} />
          )}
        </div>
        <figcaption class={chart.series.length > 1 ? "readout" : "readout single"}>
          <b>
            {chart.label_heading}: {unbroken(row?.label ?? "")}
          </b>
          {row?.points.map((one, i) => (
            <span>
              {chart.series.length > 1 && (
                <>
                  <Swatch chart={chart} series={i} /> <bdi>{chart.series[i]}</bdi>{" "}
                </>
              )}
              <span class="value">{unbroken(figure(one))}</span>
            </span>
          ))}
        </figcaption>
      </figure>
      {skipping && <p class="faint">{skipping}</p>}
      {children}
      <div class="actions">
        {offersTable && (
          <button
            type="button"
            class="quiet"
            aria-expanded={isTableOpen}
            onClick={(event) => {
              actOnce(event);
              setTableOpen(!isTableOpen);
            }}
          >
            {isTableOpen ? t("hide-table") : t("show-table")}
          </button>
        )}
        <Action label={t("copy-table")} run={() => copyText(tabbed(table))} />
        <Action
          label={t("copy-chart")}
          run={async () => (await copyPicture(asPng(picture()))) || t("copied-for-documents")}
        />
        {canShareFiles("png", "image/png") && (
          <Share
            label={t("share-chart")}
            data={async () => ({
              files: [new File([await asPng(picture())], fileName(chart.title, "png"), { type: "image/png" })],
            })}
          />
        )}
        <Action
          label={t("save-chart")}
          run={() => download(fileName(chart.title, "svg"), picture(), "image/svg+xml")}
        />
      </div>
      {offersTable && isTableOpen && <TableView table={table} />}
    </div>
  );
}

/** The row to show before one is chosen: the one that holds the target, or else the tallest. */
function mostTelling({ rows }: Chart): number {
  const isMarked = (row: ChartRow): boolean => row.mark !== "none";
  const [first, last] = [rows.findIndex(isMarked), rows.findLastIndex(isMarked)];
  // Marks that run from the lowest result end at the target.
  if (first >= 0) return first === 0 && last < rows.length - 1 ? last : first;
  const heights = rows.map((row) => row.points[0]?.height ?? 0);
  return Math.max(0, heights.indexOf(Math.max(...heights)));
}

function spoken(chart: Chart, row: ChartRow): string {
  const figures = row.points.map((point, i) => `${chart.series[i]} ${figure(point)}`);
  return `${chart.label_heading} ${row.label}: ${figures.join("; ")}`;
}

function asTable(chart: Chart): Table {
  const hasExact = chart.rows.some((row) => row.points.some((point) => point.exact));
  const headings = chart.series.flatMap((name) => (hasExact ? [name, ""] : [name]));
  const texts = (row: ChartRow): string[] =>
    row.points.flatMap(({ text, exact }) => (hasExact ? [text, exact] : [text]));
  return {
    columns: [chart.label_heading, ...headings].map((heading, i) => ({ heading, figures: i > 0 })),
    rows: chart.rows.map((row) =>
      [row.label, ...texts(row)].map((text, i) => ({ text, marked: !i && row.mark === "whole" })),
    ),
  };
}

/** A user's text as one cell or line that no spreadsheet takes for a formula. */
function inert(text: string): string {
  return text.replace(/\s/g, " ").replace(/^[=+\-@"]/, "'$&");
}

/** For pasting into a spreadsheet, which would read 1/6 as a date without the spaces. */
function tabbed({ columns, rows }: Table): string {
  const cell = (text: string): string =>
    /^-?\d+$/.test(text) ? text : inert(text).replace(/^(\d+)\/(\d+)$/, "$1 / $2");
  const lines = [columns.map((column) => column.heading), ...rows.map((row) => row.map(({ text }) => text))];
  return lines.map((line) => line.map(cell).join("\t")).join("\n");
}
