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

function optionOf([template, help]: Entry, t: Say): Completion & { word: string } {
  return {
    word: /[a-z_]+/.exec(template)?.[0] ?? "",
    label: template.replace(/#\{([^}]*)\}/g, "$1"),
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
    if (isInProse(text.slice(0, context.pos), dialect) || dialect.naming.test(text.slice(0, from).slice(-200)))
      return null;
    const names = new Set([...text.matchAll(dialect.definitions)].map(([, name = ""]) => name));
    // A name or a keyword that is whole is what was meant.
    const isWhole = names.has(typed) || (dialect.keywords.has(typed) && !text.slice(0, from).endsWith("["));
    if (isWhole && !context.explicit) return null;
    const all = [
      ...[...names].map((name) => ({ word: name, label: name })),
      ...dialect.entries.map((entry) => optionOf(entry, speaker())),
    ];
    const options = all.filter(({ word }) => word.startsWith(typed));
    return options.length > 0 ? { from, options, filter: false } : null;
  };
}
