// The editor's look. The page's style sheet does not reach into its shadow root, but the page's colours do.

import { EditorView } from "@codemirror/view";

export const THEME = EditorView.theme({
  "&": { maxHeight: "var(--tallest)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { overflow: "auto", font: "inherit", borderRadius: "0.45rem" },
  ".cm-content": { minHeight: "var(--shortest)", padding: "0.5rem 0", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "none", background: "none", color: "var(--faint)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 0.2rem 0 0.5rem" },
  ".cm-lineNumbers .at-fault": { color: "var(--alarm)", fontWeight: "700" },
  ".wrong": { background: "var(--alarm-wash)", textDecoration: "underline wavy var(--alarm)" },
  ".syntax-keyword": { color: "var(--accent)" },
  ".syntax-variable": { color: "var(--series-2)" },
  ".syntax-text": { color: "var(--series-3)" },
  ".syntax-comment": { color: "var(--faint)" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--wash)", outline: "1px solid var(--edge)" },
  "&.cm-focused .cm-nonmatchingBracket": { background: "none" },
  ".cm-tooltip": {
    overflow: "hidden",
    border: "1px solid var(--edge)",
    borderRadius: "0.5rem",
    background: "var(--card)",
    boxShadow: "0 2px 14px rgb(0 0 0 / 30%)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    maxWidth: "min(26rem, 92vw)",
    maxHeight: "15rem",
    fontFamily: "var(--mono)",
    whiteSpace: "normal",
    "& > li": { padding: "0.35rem 0.7rem", lineHeight: "1.35" },
    "& > li[aria-selected]": { background: "var(--wash)", color: "var(--ink)", boxShadow: "inset 3px 0 var(--accent)" },
  },
  ".cm-completionDetail": {
    display: "block",
    margin: "0",
    color: "var(--faint)",
    font: "0.85rem / 1.3 system-ui, sans-serif",
  },
});
