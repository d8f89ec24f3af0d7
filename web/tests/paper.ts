// What the browser prints.

import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { expect } from "./helpers";

const POINTS_A_MM = 72 / 25.4;

/** The text of each printed sheet, leaving out whatever runs past the right margin, where it would be cut. */
export async function printed(page, leastSize = 8) {
  const data = new Uint8Array(await page.pdf({ preferCSSPageSize: true }));
  const pdf = await getDocument({ data, verbosity: 0 }).promise;
  const sheets = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    const whole = items.filter(
      ({ transform, width }) => transform[1] !== 0 || transform[4] + width < 195 * POINTS_A_MM,
    );
    // A browser may shrink a sheet to fit, until nobody can read it.
    expect(Math.min(...whole.filter(({ str }) => str.trim()).map(({ height }) => height))).toBeGreaterThan(leastSize);
    sheets.push(whole.map(({ str }) => str).join(" "));
  }
  return sheets;
}
