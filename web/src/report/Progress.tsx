// What stands in for a reply that has not come: a bar while it is slow, or why it stopped.

import type { JSX } from "preact";
import type { Status } from "../engine/useReply";
import { Button } from "../ui/fields";
import { useIsSlow } from "../ui/useIsSlow";
import { key, type Say, useWords } from "../words";

export function troubleOf({ state, failure = key("failed") }: Status, t: Say): string | undefined {
  return state === "cancelled" ? t("cancelled") : state === "failed" ? t(failure) : undefined;
}

export function Progress({ status }: { status: Status }): JSX.Element | null {
  const t = useWords();
  const trouble = troubleOf(status, t);
  if (useIsSlow(status.state === "working")) {
    return (
      <div class="working">
        <progress aria-label={t("working")} value={status.progress || undefined} />
        <Button once onClick={status.cancel}>
          {t("cancel")}
        </Button>
      </div>
    );
  }
  return trouble ? (
    <div class="problem">
      <p>{trouble}</p>
      <Button once onClick={status.retry}>
        {t("try-again")}
      </Button>
    </div>
  ) : null;
}
