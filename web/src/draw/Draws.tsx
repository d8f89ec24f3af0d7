import type { JSX } from "preact";
import type { Route } from "../route";
import { type Tool, Tools } from "../ui/layout";
import { Flip } from "./Flip";
import { Plan, Shortcut } from "./lessons";
import { Pick } from "./Pick";

const TOOLS: Tool[] = [
  { path: "pick", name: "tab-pick", View: Pick },
  { path: "flip", name: "tab-flip", View: Flip },
  { path: "plan", name: "tab-plan", View: Plan },
  { path: "shortcut", name: "tab-shortcut", View: Shortcut },
];

export const DRAW_PATHS = TOOLS.map((tool) => tool.path);

export function Draws({ route }: { route: Route }): JSX.Element {
  return <Tools name="part-draw" tools={TOOLS} route={route} />;
}
