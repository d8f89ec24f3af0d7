import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plain } from "../people/likeness";
import { TextField } from "../ui/fields";
import { useWords } from "../words";

const MOST_SHOWN = 60;

/** The people to put on the screen, and a search box where they are too many. */
export function useFew<T>(all: T[], nameOf: (one: T) => string): { few: T[]; finder?: JSX.Element } {
  const t = useWords();
  const [find, setFind] = useState("");
  if (all.length <= MOST_SHOWN) return { few: all };
  const wanted = plain(find.trim());
  const found = wanted ? all.filter((one) => plain(nameOf(one)).includes(wanted)) : all;
  const few = found.slice(0, MOST_SHOWN);
  const hint = t("names-in-sight", { shown: few.length, total: all.length });
  return { few, finder: <TextField label={t("find-person")} hint={hint} value={find} onChange={setFind} /> };
}
