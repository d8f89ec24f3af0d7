import type { JSX } from "preact";
import type { Route } from "../route";
import { type Tool, Tools } from "../ui/layout";
import { key } from "../words";
import { Announce } from "./Announce";
import { Reveal } from "./Reveal";
import { Rfc3797 } from "./Rfc3797";
import { Verify } from "./Verify";

const TOOLS: Tool[] = [
  { path: "announce", name: key("tab-announce"), View: Announce },
  { path: "reveal", name: key("tab-reveal"), View: Reveal },
  { path: "verify", name: key("tab-verify"), View: Verify },
  { path: "rfc3797", name: key("tab-rfc3797"), View: Rfc3797 },
];

export const PUBLIC_PATHS = TOOLS.map((tool) => tool.path);

export function PublicDraws({ route }: { route: Route }): JSX.Element {
  return <Tools name={key("part-public")} tools={TOOLS} route={route} />;
}
