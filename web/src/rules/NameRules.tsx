// Rules about particular people, which are made by tapping their names.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ListInput } from "../../generated/protocol";
import { useReply } from "../engine/useReply";
import { Dialog } from "../ui/Dialog";
import { Button, TextField } from "../ui/fields";
import { type Key, useLanguage, useWords } from "../words";
import { inForce } from "./useNamed";

/** A longer list is searched. */
const MOST_OFFERED = 60;

export interface RuleKind {
  /** The button that starts one, what its window asks for, and the rule as a sentence. */
  add: Key;
  prompt: Key;
  sentence: Key;
  /** It takes a giver and then a receiver, and not any number of people. */
  isPair?: boolean;
}

interface Props {
  list?: ListInput;
  kind: RuleKind;
  rules: string[][];
  isAway(name: string): boolean;
  onChange(rules: string[][]): void;
}

export function NameRules({ list, kind, rules, isAway, onChange }: Props): JSX.Element {
  const t = useWords();
  const [isAdding, setAdding] = useState(false);
  const sentence = useSentence(kind);
  const add = (names: string[]): void => {
    const keyOf = (rule: string[]): string => JSON.stringify(kind.isPair ? rule : rule.toSorted());
    if (!rules.some((rule) => keyOf(rule) === keyOf(names))) onChange([...rules, names]);
    setAdding(false);
  };
  const joiner = new Intl.ListFormat(useLanguage());
  const remark = (rule: string[]): string | undefined => {
    const away = rule.filter(isAway);
    const who = { count: away.length, names: joiner.format(away) };
    if (away.length === 0) return undefined;
    return inForce([rule], isAway).length > 0 ? t("rule-is-shrunk", who) : t("rule-is-idle", who);
  };
  return (
    <div class="name-rules">
      {rules.map((rule) => (
        <Held
          key={sentence(rule)}
          text={sentence(rule)}
          remark={remark(rule)}
          onRemove={() => onChange(rules.filter((one) => one !== rule))}
        />
      ))}
      <Button look="quiet" once disabled={!list} onClick={() => setAdding(true)}>
        {t(kind.add)}
      </Button>
      {isAdding && list && <Picker list={list} kind={kind} onAdd={add} onCancel={() => setAdding(false)} />}
    </div>
  );
}

/** A rule in words, with its button to remove it. */
export function Held({ text, remark, onRemove }: { text: string; remark?: string; onRemove(): void }): JSX.Element {
  const t = useWords();
  return (
    <p class="held">
      <span>
        {text}
        {remark && <small>{remark}</small>}
      </span>
      <Button look="quiet" label={t("remove-rule", { rule: text })} once onClick={onRemove}>
        {t("remove")}
      </Button>
    </p>
  );
}

function useSentence({ sentence }: RuleKind): (names: string[]) => string {
  const t = useWords();
  const joiner = new Intl.ListFormat(useLanguage());
  return (names) => t(sentence, { names: joiner.format(names), giver: names[0] ?? "", receiver: names[1] ?? "…" });
}

function Picker(props: {
  list: ListInput;
  kind: RuleKind;
  onAdd(names: string[]): void;
  onCancel(): void;
}): JSX.Element {
  const { list, kind, onAdd, onCancel } = props;
  const t = useWords();
  const sentence = useSentence(kind);
  const [find, setFind] = useState("");
  const [chosen, setChosen] = useState<string[]>([]);
  const { reply } = useReply({ want: "names", list, find, most: MOST_OFFERED }, { subject: list.source });
  const { names = [], has_more = false } = reply?.kind === "named" ? reply : {};
  // Whoever was chosen under another search stays in sight, to be unchosen.
  const shown = [...chosen.filter((name) => !names.includes(name)), ...names];
  const toggle = (name: string): void => {
    const kept = kind.isPair ? chosen.slice(0, 1) : chosen;
    setChosen(chosen.includes(name) ? chosen.filter((one) => one !== name) : [...kept, name]);
  };
  return (
    <Dialog title={t(kind.prompt)} onCancel={onCancel}>
      {(has_more || find) && <TextField label={t("find-person")} value={find} onChange={setFind} />}
      <div class="people">
        {shown.map((name) => (
          <button key={name} type="button" aria-pressed={chosen.includes(name)} onClick={() => toggle(name)}>
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
      {reply?.kind === "refused" && <p class="slip">{t("list-is-refused")}</p>}
      <p class="rule-so-far" role="status">
        {chosen.length > (kind.isPair ? 0 : 1) && sentence(chosen)}
      </p>
      <div class="row">
        <Button once onClick={onCancel}>
          {t("cancel")}
        </Button>
        <Button look="primary" once disabled={chosen.length < 2} onClick={() => onAdd(chosen)}>
          {t("add-rule")}
        </Button>
      </div>
    </Dialog>
  );
}
