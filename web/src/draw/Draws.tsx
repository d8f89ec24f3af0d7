import type { JSX } from "preact";
import { Assign } from "../places/Assign";
import { Seats } from "../places/Seats";
import { Tournament } from "../places/Tournament";
import type { Route } from "../route";
import { Santa } from "../santa/Santa";
import { Turns } from "../turns/Turns";
import { type Tool, Tools } from "../ui/layout";
import { key } from "../words";
import { Flip } from "./Flip";
import { Plan, Shortcut } from "./lessons";
import { Pick } from "./Pick";

const TOOLS: Tool[] = [
  { path: "pick", name: key("tab-pick"), View: Pick },
  { path: "santa", name: key("tab-santa"), View: Santa },
  { path: "turns", name: key("tab-turns"), View: Turns },
  { path: "assign", name: key("tab-assign"), View: Assign },
  { path: "seats", name: key("tab-seats"), View: Seats },
  { path: "tournament", name: key("tab-tournament"), View: Tournament },
  { path: "flip", name: key("tab-flip"), View: Flip },
  { path: "plan", name: key("tab-plan"), View: Plan },
  { path: "shortcut", name: key("tab-shortcut"), View: Shortcut },
];

export const DRAW_PATHS = TOOLS.map((tool) => tool.path);

export function Draws({ route }: { route: Route }): JSX.Element {
  return <Tools name={key("part-draw")} tools={TOOLS} route={route} />;
}
