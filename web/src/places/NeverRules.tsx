// What somebody must or must not get, which is set by choosing them and tapping the things.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ListInput } from "../../generated/protocol";
import { useReply } from "../engine/useReply";
import { Held } from "../rules/NameRules";
import type { Named } from "../rules/useNamed";
import { Dialog } from "../ui/Dialog";
import { Button, Segments, Select } from "../ui/fields";
import { key, useLanguage, useWords } from "../words";
import type { Barred, Rules } from "./rules";

const MOST_OFFERED = 5000;

interface Props {
  named: Named<Rules>;
  kind: "things" | "seats";
  /** Lays out a button for each thing. */
  offer(button: (thing: string) => JSX.Element): JSX.Element;
}

export function NeverRules({ named, kind, offer }: Props): JSX.Element {
  const t = useWords();
  const [isAdding, setAdding] = useState(false);
  const joiner = new Intl.ListFormat(useLanguage(), { type: "disjunction" });
  const { list, rules, isAway, change } = named;
  const add = (rule: Barred): void => {
    change({ never: [...rules.never, rule] });
    setAdding(false);
  };
  return (
    <div class="name-rules">
      {rules.never.map((rule) => (
        <Held
          text={t(rule.isOnly ? key("only-gets") : key("never-gets"), {
            kind,
            name: rule.name,
            things: joiner.format(rule.things),
          })}
          remark={isAway(rule.name) ? t("rule-is-idle", { count: 1, names: rule.name }) : undefined}
          onRemove={() => change({ never: rules.never.filter((one) => one !== rule) })}
        />
      ))}
      <Button look="quiet" once disabled={!list} onClick={() => setAdding(true)}>
        {t("add-barred", { kind })}
      </Button>
      {isAdding && list && (
        <Picker list={list} kind={kind} offer={offer} onAdd={add} onCancel={() => setAdding(false)} />
      )}
    </div>
  );
}

function Picker(
  props: Omit<Props, "named"> & { list: ListInput; onAdd(rule: Barred): void; onCancel(): void },
): JSX.Element {
  const { list, kind, offer, onAdd, onCancel } = props;
  const t = useWords();
  const [name, setName] = useState("");
  const [how, setHow] = useState("never");
  const [things, setThings] = useState<string[]>([]);
  const { reply } = useReply({ want: "names", list, find: "", most: MOST_OFFERED }, { subject: list.source });
  const names = reply?.kind === "named" ? reply.names : [];
  const toggle = (thing: string): void =>
    setThings(things.includes(thing) ? things.filter((one) => one !== thing) : [...things, thing]);
  return (
    <Dialog title={t("tap-barred", { kind })} onCancel={onCancel}>
      <Select
        label={t("barred-who")}
        value={name}
        options={[["", "…"], ...names.map((one): [string, string] => [one, one])]}
        onChange={setName}
      />
      <Segments
        label={t("barred-how", { kind })}
        value={how}
        options={[
          ["never", t("not-these")],
          ["only", t("only-these")],
        ]}
        onChange={setHow}
      />
      {reply?.kind === "refused" && <p class="slip">{t("list-is-refused")}</p>}
      {offer((thing) => (
        <button key={thing} type="button" aria-pressed={things.includes(thing)} onClick={() => toggle(thing)}>
          <bdi>{thing}</bdi>
        </button>
      ))}
      <div class="row">
        <Button once onClick={onCancel}>
          {t("cancel")}
        </Button>
        <Button
          look="primary"
          once
          disabled={!name || things.length === 0}
          onClick={() => onAdd({ name, things, isOnly: how === "only" })}
        >
          {t("add-rule")}
        </Button>
      </div>
    </Dialog>
  );
}
