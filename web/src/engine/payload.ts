import type { Payload, View } from "../../generated/protocol";

type Contents = { [One in Payload as One["kind"]]: One["content"] };

/** The content of an answer's payload, if it has one of this kind. */
export function payloadOf<Kind extends keyof Contents>(view: View | undefined, kind: Kind): Contents[Kind] | undefined {
  return view?.payload?.kind === kind ? (view.payload.content as Contents[Kind]) : undefined;
}
