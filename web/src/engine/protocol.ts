// What the page and the library say to each other. The library's side is in `crates/tirada-wasm`.

import type { Language } from "../words";

export interface ListChoices {
  columns: string[];
  weight_column?: string;
  id_column?: string;
  header?: boolean;
  sheet?: string;
  unique: boolean;
}

export interface List {
  bytes: Uint8Array;
  name?: string;
  choices: ListChoices;
}

/** `ask` names the command, and the other fields are its arguments. */
export type Question = { ask: string } & Record<string, unknown>;

export interface Request {
  /** With none, the list's outline is wanted. */
  question?: Question;
  list?: List;
  /** An announcement or a receipt. */
  file?: { bytes: Uint8Array };
  languages: readonly Language[];
  data?: "csv" | "json" | "file";
}

export interface Reply {
  /** One for each language asked for. */
  views: View[];
  data?: string | null;
  outline?: Outline;
}

export interface View {
  error?: Refusal;
  /** Whether the error is a check that ran and failed. */
  has_failed?: boolean;
  report?: { blocks: Block[] };
  notes?: { code: string; text: string }[];
  dialogue?: Dialogue | null;
  bout?: Bout | null;
  /** A public draw, when its round is due, and where a person can fetch it. */
  awaited?: { commitment: string; time: string; address: string } | null;
}

export interface Refusal {
  code: string;
  text: string;
  input: string | null;
  span: { start: number; end: number } | null;
  fixes: string[];
  /** For a program, the line that each fix changes. */
  changes?: string[];
}

export interface Outline {
  sheets: string[];
  columns: { choice: string; heading: string | null; sample: string[] }[];
  has_header: boolean;
}

export type Role = "lead" | "reading" | "main" | "guide" | "chart" | "details" | "explanation" | "found";

export type Block = { role: Role } & Body;

type Body =
  | { kind: "headline"; content: { question: string; answer: string } }
  | { kind: "heading" | "text" | "caption"; content: string }
  | { kind: "facts"; content: { label: string; value: string }[] }
  | { kind: "table"; content: Table }
  | { kind: "chart"; content: Chart }
  | { kind: "grid"; content: Grid }
  | { kind: "cycle"; content: Link[] }
  | { kind: "post"; content: string[] }
  | { kind: "names"; content: Group[] };

export interface Table {
  columns: { heading: string; figures: boolean }[];
  rows: { text: string; marked: boolean }[][];
}

export interface Point {
  height: number;
  text: string;
  exact: string;
}

export interface ChartRow {
  label: string;
  value: number | null;
  mark: "none" | "part" | "whole";
  points: Point[];
}

export interface Chart {
  title: string;
  label_heading: string;
  value_heading: string;
  series: string[];
  observed: number[];
  of_chances: boolean;
  ordered: boolean;
  has_marks: boolean;
  rows: ChartRow[];
}

export interface Grid {
  corner: string;
  labels: string[];
  rows: ({ point: Point; brief: string } | null)[][];
}

export interface Link {
  loser: string;
  odds: string;
  text: string;
}

export interface Group {
  heading: string;
  names: string[];
}

export interface Dialogue {
  intro: string;
  throws: string[];
  turns: { throws: string; meaning: string; struck: boolean; decisive: boolean }[];
  status: string | null;
  ask: string | null;
  faces: { value: string; label: string }[];
}

export interface Bout {
  seed: string;
  opening: string;
  intro: string;
  players: string[];
  throws: { text: string; letter: string; completes: boolean; player: number | null }[];
  hidden: number;
  verdict: string;
  running: string;
}

export type ToWorker = { wasm: ArrayBuffer } | { request: Request };
export type FromWorker = { progress: number } | { reply: Reply } | { failure: string };
