// What is drawn over the text: its colours, and the place of a mistake.

import { type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";
import type { Dialect } from "./dialect";
import type { Place } from "./place";

/** Past this length a text is shown without colours, to keep typing quick. */
const LONGEST_COLOURED = 100_000;

function coloured(text: string, { tokens, keywords }: Dialect): DecorationSet {
  if (text.length > LONGEST_COLOURED) return Decoration.none;
  const marks = [...text.matchAll(tokens)].flatMap(({ 0: token, index, groups = {} }) => {
    const kind = keywords.has(token) ? "keyword" : Object.keys(groups).find((name) => groups[name] !== undefined);
    if (!kind || kind === "word") return [];
    return Decoration.mark({ class: `syntax-${kind}` }).range(index, index + token.length);
  });
  return Decoration.set(marks);
}

export function colours(dialect: Dialect): Extension {
  return EditorView.decorations.compute(["doc"], (state) => coloured(state.doc.toString(), dialect));
}

export const markMistake = StateEffect.define<Place | undefined>();

const AT_FAULT = new (class extends GutterMarker {
  override elementClass = "at-fault";
})();

/** A mistake belongs to one text, so any change takes its mark away. */
export const mistake = StateField.define<Place | undefined>({
  create: () => undefined,
  update(place, change) {
    const marked = change.effects.find((effect) => effect.is(markMistake));
    return marked ? marked.value : change.docChanged ? undefined : place;
  },
  provide: (field) => [
    EditorView.outerDecorations.from(field, (place) =>
      place && place.start < place.end
        ? Decoration.set(Decoration.mark({ class: "wrong" }).range(place.start, place.end))
        : Decoration.none,
    ),
    EditorView.contentAttributes.from(field, (place) => ({ "aria-invalid": String(!!place) })),
    gutterLineClass.compute([field], (state) => {
      const place = state.field(field);
      return place ? RangeSet.of(AT_FAULT.range(state.doc.lineAt(place.start).from)) : RangeSet.empty;
    }),
  ],
});
