// Who has had a turn in this round, and who is absent.

import type { JSX } from "preact";
import type { Attendee } from "../../generated/protocol";
import { useFew } from "../rules/useFew";
import { Button } from "../ui/fields";
import { useWords } from "../words";

export function Attendance({ people, onTap }: { people: Attendee[]; onTap(name: string): void }): JSX.Element {
  const t = useWords();
  const { few, finder } = useFew(people, ({ name }) => name);
  return (
    <div class="attendance">
      <p class="faint">{t("attendance-how")}</p>
      {finder}
      <div class="people">
        {few.map(({ name, has_had_turn, is_absent }) => (
          <Button
            key={name}
            look={is_absent ? "absent" : has_had_turn ? "done" : undefined}
            once
            onClick={() => onTap(name)}
          >
            <bdi>{name}</bdi>
            {has_had_turn && " ✓"}
            {is_absent && <small> {t("absent")}</small>}
          </Button>
        ))}
      </div>
    </div>
  );
}
