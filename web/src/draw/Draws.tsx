import type { JSX } from "preact";
import { address, type Route } from "../route";
import { Tabs } from "../ui/layout";
import { useWords } from "../words";
import { Flip } from "./Flip";
import { Plan, Shortcut } from "./lessons";
import { Pick } from "./Pick";

const TOOLS = [
  { path: "pick", name: "tab-pick", View: Pick },
  { path: "flip", name: "tab-flip", View: Flip },
  { path: "plan", name: "tab-plan", View: Plan },
  { path: "shortcut", name: "tab-shortcut", View: Shortcut },
];

export const DRAW_PATHS = TOOLS.map((tool) => tool.path);

export function Draws({ route }: { route: Route }): JSX.Element {
  const t = useWords();
  const View = TOOLS.find((tool) => tool.path === route.path)?.View ?? Pick;
  const tabs = TOOLS.map(({ path, name }) => ({ href: address(path), label: t(name), current: path === route.path }));
  return (
    <>
      <Tabs label={t("part-draw")} tabs={tabs} />
      <View route={route} />
    </>
  );
}
