// CodeMirror, in a shadow root. There it adopts its styles as objects, which the page's policy allows, where in the
// page itself it would write a style element, which the policy refuses.

import { autocompletion } from "@codemirror/autocomplete";
import { history, historyKeymap, insertNewlineKeepIndent, isolateHistory, standardKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { Say } from "../words";
import { completions } from "./completion";
import type { Dialect } from "./dialect";
import { colours, markMistake, mistake } from "./marks";
import type { Place } from "./place";
import { THEME } from "./theme";

/** A change of more characters than this is a paste, and not typing. */
const LONGEST_KEYSTROKE = 20;

export interface Shown {
  label: string;
  hint?: string;
  text: string;
  wrong?: Place;
  t: Say;
  onChange(text: string): void;
}

export interface View {
  show(shown: Shown): void;
  select(place?: Place): void;
  destroy(): void;
}

/** Marks a change that came from the page, which need not be told of it. */
const fromPage = Annotation.define<boolean>();

/** The one stretch in which two texts differ, so that the rest keeps its place on the screen and in the history. */
function difference(old: string, next: string): { from: number; to: number; insert: string } {
  const most = Math.min(old.length, next.length);
  let [from, tail] = [0, 0];
  while (from < most && old[from] === next[from]) from++;
  while (from + tail < most && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}

function wording({ label, hint, t }: Shown): Extension {
  return [
    // The tab index says that the keyboard can scroll the text, which checkers cannot tell from its being editable.
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0", ...(hint && { "aria-description": hint }) }),
    EditorState.phrases.of({ Completions: t("completions"), "Selection deleted": t("selection-deleted") }),
  ];
}

/** Left to itself, the browser gives what is typed over coloured text a style attribute, which the policy refuses. */
const typingOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data) return false;
    // The browser tells of a new selection a moment late, and CodeMirror must know of it now.
    document.dispatchEvent(new Event("selectionchange"));
    if (view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

export function createView(host: HTMLElement, dialect: Dialect, first: Shown): View {
  let shown = first;
  // The editor must not jump away from the keys that are being typed, as it may after a paste or a reload.
  let isTyping = false;
  let isSeekingMistake = false;
  const words = new Compartment();
  const root = host.attachShadow({ mode: "open" });
  const view = new EditorView({
    root,
    parent: root,
    doc: first.text,
    extensions: [
      THEME,
      words.of(wording(first)),
      lineNumbers(),
      history(),
      bracketMatching(),
      colours(dialect),
      mistake,
      typingOverSelection,
      autocompletion({ override: [completions(dialect, () => shown.t)], icons: false }),
      // Tab is left to the browser, so that the keyboard is never trapped here.
      keymap.of([{ key: "Enter", run: insertNewlineKeepIndent }, ...standardKeymap, ...historyKeymap]),
      EditorState.tabSize.of(2),
      EditorView.lineWrapping,
      // A mistake is brought into the editor's own window, and the page stays where it is.
      EditorView.scrollHandler.of(({ scrollDOM }, range) => {
        if (!isSeekingMistake) return false;
        isSeekingMistake = false;
        const { top, bottom } = view.lineBlockAt(range.head);
        const isOut = top < scrollDOM.scrollTop || bottom > scrollDOM.scrollTop + scrollDOM.clientHeight;
        if (isOut) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
        return true;
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state, startState }) => {
        if (!docChanged) return;
        const isOwn = !transactions.some((change) => change.annotation(fromPage));
        isTyping = isOwn && state.doc.length - startState.doc.length <= LONGEST_KEYSTROKE;
        if (!isOwn) return;
        // The form hears of typing as it does from any field, even of keys that CodeMirror handles by itself.
        host.dispatchEvent(new Event("input", { bubbles: true }));
        shown.onChange(state.doc.toString());
      }),
    ],
  });

  const show = (next: Shown): void => {
    if (next.label !== shown.label || next.t !== shown.t) view.dispatch({ effects: words.reconfigure(wording(next)) });
    shown = next;
    const old = view.state.doc.toString();
    if (next.text !== old) {
      const changes = difference(old, next.text);
      const selection = { anchor: changes.from + changes.insert.length };
      view.dispatch({ changes, selection, annotations: [fromPage.of(true), isolateHistory.of("full")] });
    }
    const [marked, { wrong }] = [view.state.field(mistake), next];
    if (marked?.start === wrong?.start && marked?.end === wrong?.end) return;
    isSeekingMistake = !!wrong && !(isTyping && view.hasFocus);
    const scrolling = wrong && isSeekingMistake ? [EditorView.scrollIntoView(wrong.start)] : [];
    view.dispatch({ effects: [markMistake.of(wrong), ...scrolling] });
  };
  show(first);
  return {
    show,
    select(place) {
      view.focus();
      if (place) view.dispatch({ selection: { anchor: place.start, head: place.end }, scrollIntoView: true });
    },
    destroy: () => view.destroy(),
  };
}
