import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../words";
import { Button } from "./fields";

/** A small button for copying or saving, which says how it went. `run` may give its own words for that. */
export function Action(props: { label: string; run(): Promise<unknown> | unknown }): JSX.Element {
  const t = useWords();
  const [outcome, setOutcome] = useState("");
  const run = async (): Promise<void> => {
    setOutcome("…");
    try {
      const said = await props.run();
      setOutcome(typeof said === "string" ? said : t("action-done"));
      if (typeof said !== "string") setTimeout(() => setOutcome(""), 2000);
    } catch {
      setOutcome(t("action-failed"));
    }
  };
  return (
    <span>
      <Button look="quiet" onClick={run}>
        {props.label}
      </Button>
      <span class="faint" role="status">
        {outcome}
      </span>
    </span>
  );
}
