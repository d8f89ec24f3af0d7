// A chart as a picture that stands alone, outside the page and its styles.

import type { Chart } from "../../generated/protocol";

const SVG = "http://www.w3.org/2000/svg";
const LOOKS = ["fill", "fill-opacity", "stroke", "stroke-width", "font-family", "font-size"];
const LINE = 24;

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
  copy.querySelector(".cursor")?.remove();
  for (const [attribute, value] of Object.entries(attributes)) copy.setAttribute(attribute, String(value));
  return copy;
}

/** The plot in `box`, with its title above and its legend below. */
export function asSvg(box: Element | null, chart: Chart): string {
  const plot = box?.querySelector("svg");
  if (!box || !plot) return "";
  const { width, height } = plot.viewBox.baseVal;
  const swatches = [...(box.parentElement?.querySelectorAll(".swatch") ?? [])];
  const { color: fill, backgroundColor } = getComputedStyle(box.closest(".answer") ?? box);
  const label = (text: string, x: number, y: number, size: number): SVGElement =>
    element("text", { x, y, fill, "font-family": "sans-serif", "font-size": size }, text.replace(/\p{Cc}/gu, " "));
  const size = { width: width + 32, height: height + (swatches.length + 2.5) * LINE };
  const picture = element("svg", { ...size, viewBox: `0 0 ${size.width} ${size.height}` });
  picture.append(element("rect", { ...size, fill: backgroundColor }), label(chart.title, 16, 30, 18));
  picture.append(styled(plot, { x: 16, y: 2 * LINE, width, height }));
  swatches.forEach((swatch, i) => {
    const y = height + (i + 2.3) * LINE;
    picture.append(styled(swatch, { x: 16, y, width: 22, height: 12 }), label(chart.series[i] ?? "", 46, y + 11, 14));
  });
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
