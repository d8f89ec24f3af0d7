// A chart as a picture that stands alone, outside the page and its styles.

import { render } from "preact";
import type { Chart, Language } from "../../generated/protocol";
import { LanguageContext } from "../words";
import { Plot, Swatch, widthForNames } from "./Plot";

const SVG = "http://www.w3.org/2000/svg";
const LOOKS = ["fill", "fill-opacity", "stroke", "stroke-width", "font-family", "font-size"];
const LINE = 24;
const EDGE = 16;
const LEAST_WIDTH = 760;
const SWATCH_WIDTH = 30;

function element(name: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const made = document.createElementNS(SVG, name);
  for (const [attribute, value] of Object.entries(attributes)) made.setAttribute(attribute, String(value));
  made.textContent = text;
  return made;
}

/** A copy of a drawing with its styles written into it. */
function styled(original: Element, attributes: Record<string, number>): Element {
  const copy = original.cloneNode(true) as Element;
  const copies = copy.querySelectorAll("*");
  original.querySelectorAll("*").forEach((part, i) => {
    const style = getComputedStyle(part);
    for (const look of LOOKS) copies[i]?.setAttribute(look, style.getPropertyValue(look));
  });
  copy.setAttribute("overflow", "visible");
  for (const [attribute, value] of Object.entries(attributes)) copy.setAttribute(attribute, String(value));
  return copy;
}

/** The lines of a text in a width. It breaks at spaces, and inside a word only if that has a line to itself. */
function wrapped(text: string, size: number, width: number): string[] {
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  if (!ruler) return [text];
  ruler.font = `${size}px sans-serif`;
  // Whoever opens the picture may have a wider type.
  const fits = (line: string): boolean => ruler.measureText(line).width < 0.9 * width;
  const lines = [""];
  for (const piece of text.split(/(?<= )/).flatMap((word) => (fits(word) ? word : [...word]))) {
    const line = lines.pop() ?? "";
    lines.push(...(fits(line + piece) ? [line + piece] : [line, piece]));
  }
  return lines;
}

/**
 * The chart with its title above, and its legend and `remarks` below. It is drawn afresh inside `beside`, whose
 * styles it takes, so that it is the same on a phone as anywhere.
 */
export function asSvg(chart: Chart, remarks: string[], language: Language, beside: Element): string {
  const width = Math.max(LEAST_WIDTH, widthForNames(chart));
  const stage = beside.appendChild(Object.assign(document.createElement("div"), { className: "plot unseen" }));
  render(
    <LanguageContext.Provider value={language}>
      <Plot chart={chart} width={width} isStill />
      {chart.series.length > 1 && chart.series.map((_, i) => <Swatch chart={chart} series={i} />)}
    </LanguageContext.Provider>,
    stage,
  );
  const { color: fill, backgroundColor } = getComputedStyle(beside.closest(".answer") ?? beside);
  const parts: Element[] = [];
  let y = EDGE;
  const say = (text: string, x: number, size: number): void => {
    for (const line of wrapped(text.replace(/\p{Cc}/gu, " "), size, LEAST_WIDTH - x)) {
      parts.push(element("text", { x, y: y + size, fill, "font-family": "sans-serif", "font-size": size }, line));
      y += LINE;
    }
  };
  say(chart.title, EDGE, 18);
  say(chart.value_heading, EDGE, 13);
  stage.querySelectorAll("svg").forEach((drawing, i) => {
    const { height } = drawing.viewBox.baseVal;
    if (i === 0) {
      parts.push(styled(drawing, { x: EDGE, y, width, height }));
      y += height + EDGE;
    } else {
      parts.push(styled(drawing, { x: EDGE, y: y + 3, width: 22, height }));
      say(chart.series[i - 1] ?? "", EDGE + SWATCH_WIDTH, 14);
    }
  });
  for (const remark of remarks) say(remark, EDGE, 13);
  render(null, stage);
  stage.remove();
  const size = { width: width + 2 * EDGE, height: Math.ceil(y + EDGE / 2) };
  const picture = element("svg", { ...size, viewBox: `0 0 ${size.width} ${size.height}` });
  picture.append(element("rect", { ...size, fill: backgroundColor }), ...parts);
  return new XMLSerializer().serializeToString(picture);
}

export async function asPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
