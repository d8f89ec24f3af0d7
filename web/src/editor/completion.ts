// Completion of functions, each with its line of help, and of the names that the text defines.

import { type Completion, type CompletionSource, snippet } from "@codemirror/autocomplete";
import type { Say } from "../words";
import type { Dialect, Entry } from "./dialect";

/** A single letter is more often a die or a short name, and Enter after it must start a line. */
const FEWEST_LETTERS = 2;

function isInProse(before: string, { tokens }: Dialect): boolean {
  const last = [...before.matchAll(tokens)].at(-1);
  return !!(last?.groups?.comment ?? last?.groups?.text) && last.index + last[0].length === before.length;
}

const PART = /#\{([^|}]*)\|([^}]*)\}/g;

/** Nothing, where the entry cannot follow the text `before`. */
function optionOf([written, help, after = /$/]: Entry, before: string, t: Say): (Completion & { word: string }) | [] {
  const context = after.exec(before);
  if (!context) return [];
  // CodeMirror takes a bare number for the place of a part, so each is given its place as well.
  let place = 0;
  const template = written.replace(PART, (_, __, example) => `#{${++place}:${example.replace("$1", context[1])}}`);
  return {
    word: /[a-z_]+/.exec(template)?.[0] ?? "",
    label: written.replace(PART, "$1"),
    detail: t(help),
    apply(view, completion, from, to) {
      const has = (at: number, sign: string): boolean => view.state.sliceDoc(Math.max(0, at), at + 1) === sign;
      // What is typed in front of arguments that are already there needs only its name.
      if (has(to, "(")) return snippet(template.split("(")[0] ?? "")(view, completion, from, to);
      const isOpen = template.startsWith("[") && has(from - 1, "[");
      snippet(template)(view, completion, isOpen ? from - 1 : from, isOpen && has(to, "]") ? to + 1 : to);
    },
  };
}

export function completions(dialect: Dialect, speaker: () => Say): CompletionSource {
  return (context) => {
    const { from, text: typed } = context.matchBefore(/[\p{L}\d_]+/u) ?? { from: context.pos, text: "" };
    if (!context.explicit && typed.length < FEWEST_LETTERS) return null;
    const text = context.state.doc.toString();
    const before = text.slice(0, from);
    if (isInProse(text.slice(0, context.pos), dialect) || dialect.naming.test(before.slice(-200))) return null;
    const names = new Set([...text.matchAll(dialect.definitions)].map(([, name = ""]) => name));
    // A name or a keyword that is whole is what was meant.
    const isWhole = names.has(typed) || (dialect.keywords.has(typed) && !before.endsWith("["));
    if (isWhole && !context.explicit) return null;
    const all = [
      ...[...names].map((name) => ({ word: name, label: name })),
      ...dialect.entries.flatMap((entry) => optionOf(entry, before, speaker())),
    ];
    const options = all.filter(({ word }) => word.startsWith(typed));
    return options.length > 0 ? { from, options, filter: false } : null;
  };
}
