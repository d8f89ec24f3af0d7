// Builds `dist/tirada.html`, and under `--site` the folder `dist/site`, from one bundle.

import { parseArgs } from "node:util";
import { bundleApp } from "./bundle";
import { writeKeys } from "./catalogues";
import { writePage } from "./page";
import { writeSite } from "./site";

const { values } = parseArgs({
  options: {
    site: { type: "boolean" },
    mdbook: { type: "string", default: "mdbook" },
    repository: { type: "string", default: "" },
  },
});
writeKeys();
const app = await bundleApp();
writePage(app);
if (values.site) await writeSite(app, values.mdbook, values.repository);
