// The page's data, once data.js has turned its references into objects.
//
// The *_data.py files write it, and leave out a field that would be empty.
// A test fails if they write a field that is not declared here.

import type { Timeline } from "kg/types/charts.js";

export interface Data {
  about: About;
  things: Thing[];
  sources: Source[];
  measures: { label: string; aliases?: string[] }[];
  claims: Claim[];
  findings: Finding[];
  /** Where each claim and finding of the subjects, taken in turn, stands in those two lists. */
  claimPlaces: number[];
  findingPlaces: number[];
  mismatches: { claim: Claim; mismatch: string }[];
  renamed: Renamed[];
  /** Says so where few claims met another, so that no findings is not taken for agreement. */
  coverage: string;
  questions: Question[];
  timelines: Timeline[];
  ratios: Ratio[];
  links: Link[];
  /** Places in `things`. */
  outcomes: number[];
  explanations: Explanation[];
  answer?: Answer;
  profiles: Profile[];
  comparisons: Comparison[];
  documents: SourceText[];
  disagreements: Finding[];
  figureSubjects?: Thing[];
}

export type SubjectData = Pick<Data, "claims" | "findings" | "questions" | "timelines">;

export interface Renamed {
  kind: string;
  formerId: string;
  id: string;
}

export interface Comparison {
  first: Source;
  second: Source;
  summary: string;
  rows: ComparisonRow[];
  /** How many rows both give, only the first and only the second, whether or not all are here. */
  totals: number[];
  /** Why figures were not compared, with how many of each source's. */
  reasons?: [string, number, number][];
  merges?: PossibleMerge[];
  command: string;
}

export interface ComparisonRow {
  subject: Thing;
  party?: Thing;
  measure: string;
  period?: string;
  years?: number[];
  first?: ComparedAnswer;
  second?: ComparedAnswer;
  difference?: number;
  verdict?: Finding["verdict"];
  why?: string;
}

export interface ComparedAnswer {
  text: string;
  low?: number;
  working?: string;
  claim?: Claim;
}

export interface PossibleMerge {
  names: string[];
  because: string;
  command: string;
}

export interface About {
  title?: string;
  question?: string;
  description?: string;
  summary?: string;
}

/** Whatever has an address of its own. */
export interface Entry {
  id: string;
  formerIds?: string[];
  place: number;
  searchable?: string;
}

export interface Thing extends Entry {
  label: string;
  aliases?: string[];
  note?: string;
  kind?: string;
  theme?: string;
  dates?: string;
  firstDay?: number[];
  partOf: Thing[];
  sameAs?: string[];
  parts?: Thing[];
  claims?: Claim[];
  questions?: Question[];
  timelines?: Timeline[];
  linksIn?: Link[];
  linksOut?: Link[];
  isOutcome?: boolean;
  why?: Explanation;
  disagreementCount?: number;
  /** The place of its first disagreement among the findings. */
  weightiest?: number;
}

export interface Source extends Entry {
  label: string;
  aliases?: string[];
  note?: string;
  title?: string;
  author?: string[];
  kind?: string;
  standing?: string;
  reliability?: string;
  reliabilityRank?: number;
  citation: string;
  url?: string;
  partOf?: Source;
  derivedFrom: Source[];
  parts?: Source[];
  claims?: Claim[];
  creditedIn?: Claim[];
  profile?: Profile;
}

export interface Claim extends Entry {
  kind: string;
  text: string;
  things: Thing[];
  source: Source;
  credits: Credit[];
  confidence?: number;
  confidenceText?: string;
  inherited?: boolean;
  because?: string;
  hedge?: string;
  locator?: string;
  /** Where it says more than its source's. */
  citation?: string;
  quote?: string;
  note?: string;
  asOf?: string;
  /** Of a sum, which is worked out and in no file: its working, and its rows. */
  working?: string;
  rows: Claim[];
  includes?: string[];
  excludes?: string[];
  disputes: Claim[];
  supports: Claim[];
  imported?: string;
  draftedBy?: string;
  party?: Thing;
  figure?: Figure;
  converted?: Figure;
  findings?: Finding[];
  question?: Question;
  link?: Link;
  passage?: Passage;
  /** How its text fails to bear it out. */
  mismatch?: string;
  /** By a decision. */
  isRejected?: boolean;
  /** By the filters. */
  hidden?: boolean;
}

export interface Credit {
  source: Source;
  locator?: string;
}

export interface Figure {
  text?: string;
  kind: string;
  low?: number;
  high?: number;
  best?: number;
  hedged?: boolean;
  openTop?: boolean;
  warning?: string;
}

export interface Finding extends Entry {
  verdict: string;
  severity?: string;
  title: string;
  subject?: Thing;
  claims: Claim[];
  explanation: string;
  period?: string;
  difference?: number;
  camps: Camp[];
  hints: Hint[];
  rejected: Claim[];
  followsFrom: Finding[];
  status: string;
  reopenedBecause?: string;
  decision?: Decision;
}

export interface Camp {
  figure: string;
  claims: Claim[];
  witnesses: number;
  copies: { sources: Source[] }[];
  isWide?: boolean;
}

export interface Hint {
  kind: string;
  claims: Claim[];
  text: string;
}

export interface Decision {
  ruling: "preferred" | "both stand" | "undecided";
  prefer?: Claim;
  because?: string;
  by?: string;
  date?: string;
}

export interface Support {
  witnesses: number;
  text: string;
}

export interface Question {
  subject: Thing;
  party?: Thing;
  measure: string;
  title: string;
  unit?: string;
  isCeiling?: boolean;
  estimates: Estimate[];
  best: Claim[];
  bestFigure?: string;
  hints: Hint[];
  bestBecause?: string;
  support: Support;
  findings: Finding[];
  notes?: string[];
}

export interface Estimate {
  claim: Claim;
  /** Low and high. An open end is null. */
  compared?: number[];
  revised?: boolean;
  /** The figure in its question's unit, where it was written in another. */
  converted?: Figure;
}

export interface Ratio {
  name: string;
  note?: string;
  subject: Thing;
  source: Source;
  claims: Claim[];
  text: string;
  stated: number[];
  working: string;
  fits: Fit[];
}

export interface Fit {
  claim: Claim;
  fits: boolean;
}

export interface Link {
  cause: Thing;
  effect: Thing;
  direction: "increases" | "decreases" | "no effect";
  text: string;
  claims: Claim[];
  support: Support;
  disputedBy: Finding[];
  denials: Claim[];
  byDefinition?: boolean;
  place: number;
}

export interface Explanation {
  outcome: Thing;
  factors: Factor[];
  factorCount: number;
  disputed: Link[];
}

export interface Factor {
  thing: Thing;
  direction: string;
  claims: Claim[];
  support: Support;
  paths: Path[];
  morePaths?: boolean;
  denials: Link[];
  stances: Stance[];
}

export interface Stance {
  reach: "link" | "path" | "step" | "denial";
  /** The sentence up to the names. */
  lead: string;
  claims: Claim[];
}

export interface Answer {
  outcomes: Thing[];
  ratios?: string[];
  leftOut: number;
  themes: Theme[];
}

export interface Theme {
  name?: string;
  support: Support;
  reasons: Reason[];
}

export interface Reason {
  thing: Thing;
  direction: string;
  claims: Claim[];
  support: Support;
  assertedBy: string;
  deniedBy?: string;
}

export interface Path {
  links: Link[];
  weakest: Link;
  direction: string;
  assertedBy?: string;
  deniedBy?: string;
  byDefinition?: boolean;
}

export interface Profile {
  source: Source;
  claims: number;
  credited: number;
  alone: number;
  higher: number;
  level: number;
  lower: number;
  runs?: "high" | "low" | "even";
  cycle: Source[];
  copies: Copy[];
}

export interface Copy {
  sources: Source[];
  identical: number;
  /** Among all the pairs, from 1 for the likeliest. */
  rank: number;
  compared: number;
}

export interface SourceText {
  name: string;
  text: string;
  passages: Passage[];
  points?: string[];
}

export interface Passage {
  claim: Claim;
  text: SourceText;
  start: number;
  end: number;
}
