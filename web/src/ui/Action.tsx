import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../words";
import { Button } from "./fields";

/** An outcome of more characters than this does not fit beside its button on a phone. */
const LONGEST_BESIDE = 12;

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
      <Button look="quiet" once onClick={run}>
        {props.label}
      </Button>
      <span class={outcome.length > LONGEST_BESIDE ? "faint said" : "faint"} role="status">
        {outcome}
      </span>
    </span>
  );
}
