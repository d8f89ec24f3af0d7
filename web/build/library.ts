// The library that the page runs, so that the site cannot say one thing and the app another.

import { readFileSync } from "node:fs";
import type { Reply, Request } from "../generated/protocol";
import { ask, initSync } from "../generated/tirada_wasm";

const MEMORY = 500_000_000;

Object.assign(globalThis, { reportProgress: (): void => {} });
initSync({ module: readFileSync("generated/tirada_wasm_bg.wasm") });

export const replyTo = (request: Request): Reply => JSON.parse(ask(JSON.stringify(request), undefined, MEMORY));
