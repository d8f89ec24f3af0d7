// A strategy to look things up in: a field for each name of a situation, and a map over any two of them.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Map as Strategy } from "../../generated/protocol";
import { useWords } from "../words";

/** In place of a name along a side, and of an option where a situation cannot come up. */
const NONE = -1;

/** They differ in lightness too, for those who see few hues. */
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#444444"];
const OTHERS = "#999999";

/** The most labels along a side. */
const MOST_TICKS = 8;
const TICK_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

const holds = (run: number[], name: number, place: number): boolean =>
  (run[2 * name] ?? 0) <= place && place <= (run[2 * name + 1] ?? 0);
const optionOf = (run: number[] | undefined): number => run?.at(-1) ?? NONE;

/** The names with the most values go along the sides, numbers before anything else. */
function firstSides({ names }: Strategy): number[] {
  const numeric = names.flatMap(({ values, is_numeric }, name) => (is_numeric && values.length > 1 ? [name] : []));
  const [first = NONE, second = NONE] = numeric.toSorted(
    (a, b) => (names[b]?.values.length ?? 0) - (names[a]?.values.length ?? 0),
  );
  return [first, second];
}

export function StrategyMap({ map }: { map: Strategy }): JSX.Element {
  const shape = map.names.map(({ name, values }) => [name, values.length]).join();
  return <Lookup key={shape} map={map} />;
}

function Lookup({ map }: { map: Strategy }): JSX.Element {
  const t = useWords();
  const [sides, setSides] = useState(() => firstSides(map));
  const [places, setPlaces] = useState(() => map.names.map((_, name) => map.runs[0]?.[2 * name] ?? 0));
  const here = optionOf(map.runs.find((run) => places.every((place, name) => holds(run, name, place))));
  const side = (which: number, label: string): JSX.Element => (
    <Menu
      label={label}
      options={[t("map-none"), ...map.names.map(({ name }) => name)]}
      place={(sides[which] ?? NONE) + 1}
      onChange={(next) =>
        setSides(sides.map((old, own) => (own === which ? next - 1 : old === next - 1 ? (sides[which] ?? NONE) : old)))
      }
    />
  );
  return (
    <div class="strategy-map">
      <fieldset aria-label={t("map-here")}>
        {map.names.map(({ name, values }, own) => (
          <Menu
            label={name}
            options={values}
            place={places[own] ?? 0}
            onChange={(next) => setPlaces(places.with(own, next))}
          />
        ))}
      </fieldset>
      <p role="status">
        {here === NONE ? (
          t("map-unknown")
        ) : (
          <>
            {map.chosen}: <strong>{map.options[here]}</strong>
          </>
        )}
      </p>
      {sides.some((name) => name !== NONE) && <Picture map={map} sides={sides} places={places} onPick={setPlaces} />}
      <div class="sides">
        {side(0, t("map-across"))}
        {side(1, t("map-down"))}
      </div>
    </div>
  );
}

interface MenuProps {
  label: string;
  options: string[];
  place: number;
  onChange(place: number): void;
}

function Menu({ label, options, place, onChange }: MenuProps): JSX.Element {
  return (
    <label>
      <span>{label}</span>
      <select value={place} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {options.map((words, own) => (
          <option value={own}>{words}</option>
        ))}
      </select>
    </label>
  );
}

interface PictureProps {
  map: Strategy;
  sides: number[];
  places: number[];
  onPick(places: number[]): void;
}

function Picture({ map, sides, places, onPick }: PictureProps): JSX.Element {
  const t = useWords();
  const [across = NONE, down = NONE] = sides;
  const [width = 1, height = 1] = sides.map((name) => map.names[name]?.values.length ?? 1);
  const fixed = places.map((place, name) => (sides.includes(name) ? NONE : place));
  const runs = useMemo(
    () => map.runs.filter((run) => fixed.every((place, name) => place === NONE || holds(run, name, place))),
    [map, fixed.join()],
  );
  const shown = [...new Set(runs.map(optionOf))].toSorted((a, b) => a - b);
  // An option keeps its colour from one view to the next, unless there are more options than colours.
  const colour = (option: number): string =>
    COLOURS[map.options.length <= COLOURS.length ? option : shown.indexOf(option)] ?? OTHERS;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.clearRect(0, 0, width, height);
    for (const run of runs) {
      const [left = 0, right = 0, top = 0, bottom = 0] = sides.flatMap((name) => [run[2 * name], run[2 * name + 1]]);
      pen.fillStyle = colour(optionOf(run));
      pen.fillRect(left, top, right - left + 1, bottom - top + 1);
    }
  });
  const pick = ({ offsetX, offsetY, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void => {
    const at = (share: number, size: number): number => Math.min(size - 1, Math.max(0, Math.floor(share * size)));
    const [x, y] = [at(offsetX / currentTarget.clientWidth, width), at(offsetY / currentTarget.clientHeight, height)];
    onPick(places.map((place, name) => (name === across ? x : name === down ? y : place)));
  };
  const middle = (name: number, size: number): string => `${(((places[name] ?? 0) + 0.5) / size) * 100}%`;
  const scale = (name: number, look: string): JSX.Element => {
    const { name: label, values = [], is_numeric } = map.names[name] ?? {};
    const step = TICK_STEPS.find((one) => values.length / one <= MOST_TICKS) ?? values.length;
    return (
      <div class={look} aria-hidden="true">
        <b>{label}</b>
        <div>
          {values.map(
            (value, place) =>
              is_numeric &&
              place % step === 0 && (
                <span style={{ insetInlineStart: `${((place + 0.5) / values.length) * 100}%` }}>{value}</span>
              ),
          )}
        </div>
      </div>
    );
  };
  return (
    <figure>
      {scale(across, "across")}
      {scale(down, "down")}
      <div class={height > 1 ? "area" : "area strip"}>
        <canvas ref={canvas} width={width} height={height} role="img" aria-label={t("map-picture")} onClick={pick} />
        <i style={{ left: middle(across, width), top: middle(down, height) }} />
      </div>
      <figcaption>
        {shown.slice(0, map.options.length <= COLOURS.length ? undefined : COLOURS.length).map((option) => (
          <span>
            <i style={{ background: colour(option) }} /> {map.options[option]}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
