import type { JSX } from "preact";
import type { Route } from "../route";
import { type Tool, Tools } from "../ui/layout";
import { Announce } from "./Announce";
import { Reveal } from "./Reveal";
import { Rfc3797 } from "./Rfc3797";
import { Verify } from "./Verify";

const TOOLS: Tool[] = [
  { path: "announce", name: "tab-announce", View: Announce },
  { path: "reveal", name: "tab-reveal", View: Reveal },
  { path: "verify", name: "tab-verify", View: Verify },
  { path: "rfc3797", name: "tab-rfc3797", View: Rfc3797 },
];

export const PUBLIC_PATHS = TOOLS.map((tool) => tool.path);

export function PublicDraws({ route }: { route: Route }): JSX.Element {
  return <Tools name="part-public" tools={TOOLS} route={route} />;
}
