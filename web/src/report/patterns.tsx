// Pictures of Penney's game: every pair as a heat map, and the cycle as a ring.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Grid, Link, Square, Table } from "../../generated/protocol";
import { useWords } from "../words";
import { partsForPaper } from "./paper";
import { Parted, Scroller } from "./tables";

/** Fractions up to this long stand in the cells. Longer ones give way to the start of the percentage. */
const SHORT_FRACTION = 5;
const LONGEST_RING = 8;

function inShort(grid: Grid): (square: Square | null) => string {
  const areShort = grid.rows.flat().every((square) => !square || square.point.exact.length <= SHORT_FRACTION);
  return (square) => (areShort ? square?.point.exact : square?.brief) ?? "";
}

/** How far a square's chance is above a half. */
const edgeOf = (square: Square | null): number => (square?.point.height ?? 0.5) - 0.5;

/** Paper has no pointer to ask for the rest of a figure, so each stands in full, and the favourites are marked. */
function asTable({ corner, labels, rows }: Grid): Table {
  const cell = (square: Square | null): Table["rows"][number][number] => ({
    text: square && square.point.exact.length > SHORT_FRACTION ? square.point.text : (square?.point.exact ?? ""),
    marked: edgeOf(square) > 0,
  });
  return {
    columns: [corner, ...labels].map((heading, i) => ({ heading, figures: i > 0 })),
    rows: rows.map((squares, i) => [{ text: labels[i] ?? "", marked: false }, ...squares.map(cell)]),
  };
}

export function HeatMap({ grid }: { grid: Grid }): JSX.Element {
  const parts = useMemo(() => partsForPaper(asTable(grid)), [grid]);
  return <Parted whole={<Squares grid={grid} />} parts={parts} />;
}

function Squares({ grid }: { grid: Grid }): JSX.Element {
  const t = useWords();
  const [chosen, choose] = useState<[number, number]>([0, 1]);
  const figure = inShort(grid);
  const last = grid.labels.length - 1;
  const [row, column] = chosen.map((place) => Math.min(place, last)) as [number, number];
  const point = grid.rows[row]?.[column]?.point;
  const onKeyDown = (event: KeyboardEvent): void => {
    const moves: Record<string, [number, number]> = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -1],
      ArrowRight: [0, 1],
    };
    const move = moves[event.key];
    const within = (place: number): number => Math.max(0, Math.min(last, place));
    if (!move) return;
    event.preventDefault();
    const next: [number, number] = [within(row + move[0]), within(column + move[1])];
    choose(next);
    const cells = (event.currentTarget as HTMLElement).querySelector("tbody")?.rows[next[0]]?.cells;
    cells?.[next[1] + 1]?.scrollIntoView({ block: "nearest", inline: "center" });
  };
  return (
    <figure onKeyDown={onKeyDown}>
      <Scroller>
        <table class="heat">
          <thead>
            <tr>
              {[grid.corner, ...grid.labels].map((label) => (
                <th scope="col">{label}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {grid.rows.map((squares, i) => (
              <tr>
                <th scope="row">{grid.labels[i]}</th>
                {squares.map((one, j) => (
                  <td
                    class={`${edgeOf(one) > 0 ? "over" : "under"} ${i === row && j === column ? "chosen" : ""}`}
                    style={{ "--heat": `${Math.round(Math.abs(edgeOf(one)) * 90)}%` }}
                    onPointerMove={() => (i === row && j === column) || choose([i, j])}
                    onPointerDown={() => choose([i, j])}
                  >
                    {figure(one)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <figcaption class="readout single" aria-live="polite">
        <b>{t("beats", { winner: grid.labels[column] ?? "", loser: grid.labels[row] ?? "" })}</b>
        <span class="value">{point ? `${point.text} (${point.exact})` : "—"}</span>
      </figcaption>
    </figure>
  );
}

export function Cycle({ links }: { links: Link[] }): JSX.Element {
  const turn = (2 * Math.PI) / links.length;
  const at = (place: number, radius: number): string =>
    `${(radius * Math.sin(place * turn)).toFixed(1)} ${(-radius * Math.cos(place * turn)).toFixed(1)}`;
  const gap = 0.42 / turn;
  return (
    <div class="cycle">
      {links.length <= LONGEST_RING && (
        <svg viewBox="-140 -120 280 240" aria-hidden="true">
          {links.map((link, i) => (
            <g key={link.loser}>
              <path class="arc" d={`M${at(i + gap, 96)}A96 96 0 0 1 ${at(i + 1 - gap, 96)}`} />
              <path
                class="tip"
                d="M4 0l-9 -5v10z"
                transform={`translate(${at(i + 1 - gap, 96)}) rotate(${((i + 1 - gap) * 360) / links.length})`}
              />
              <text transform={`translate(${at(i, 96)})`} dy="6" text-anchor="middle">
                {link.loser}
              </text>
            </g>
          ))}
        </svg>
      )}
      <ul>
        {links.map((link) => (
          <li key={link.loser}>{link.text}</li>
        ))}
      </ul>
    </div>
  );
}
