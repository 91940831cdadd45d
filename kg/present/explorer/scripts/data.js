// Reads the data that the build embedded, and turns its references into objects.

import { NONE, unique } from "kg/collections.js";

/** @import { Claim, Data, Entry, Finding, Source, SubjectData } from "kg/types/data.js" */

/** @type {Data} */
export let data;

export async function loadData() {
  const block = /** @type {HTMLScriptElement} */ (document.getElementById("data"));
  /** @type {[Data, ...SubjectData[][]]} */
  const [whole, ...batches] =
    block.type === "application/json"
      ? JSON.parse(block.text)
      : await Promise.all(block.text.split("\n").map(unpacked));
  block.remove();
  const subjects = batches.flat();
  data = whole;
  data.claims = placed(nested(subjects, "claims"), data.claimPlaces);
  data.findings = placed(nested(subjects, "findings"), data.findingPlaces);
  data.questions = nested(subjects, "questions");
  data.timelines = nested(subjects, "timelines");
  resolveReferences();
  addBackReferences();
}

/**
 * @template T
 * @param {T[]} entries
 * @param {number[]} places
 */
function placed(entries, places) {
  const table = [...entries];
  for (const [at, place] of places.entries()) table[place] = entries[at];
  return table;
}

/** @type {Map<unknown[], Map<string, unknown>>} */
const tablesById = new Map();

/**
 * @template T
 * @param {T[]} table
 * @param {unknown} reference A place or an id.
 */
function entryAt(table, reference) {
  if (typeof reference !== "string") return table[/** @type {number} */ (reference)];
  if (!tablesById.has(table)) {
    const entries = /** @type {Entry[]} */ (table);
    tablesById.set(table, new Map(entries.map((entry) => [entry.id, entry])));
  }
  return /** @type {T} */ (tablesById.get(table).get(reference));
}

/** @param {string} base64 */
function unpacked(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

/**
 * @template T
 * @param {T[]} entries
 * @param {{[Field in keyof T]?: T[Field][]}} singles
 * @param {{[Field in keyof T]?: T[Field]}} lists
 */
function resolve(entries, singles, lists = {}) {
  const [singleFields, listFields] = [singles, lists].map(Object.entries);
  // Until now a field holds a reference, or a list of them, where its type says an entry.
  for (const entry of /** @type {Record<string, unknown>[]} */ (entries)) {
    for (const [field, table] of singleFields) entry[field] = entryAt(table, entry[field]);
    for (const [field, table] of listFields) {
      const references = /** @type {unknown[]} */ (entry[field]);
      const found = references?.map((each) => entryAt(table, each)).filter(Boolean) ?? NONE;
      entry[field] = found.length > 1 ? unique(found) : found;
    }
  }
}

/**
 * Every entry that the entries hold in a field, which is left a list even where it was absent.
 * @template T
 * @template {keyof T} Field
 * @param {T[]} entries
 * @param {Field} field
 * @returns {T[Field]}
 */
function nested(entries, field) {
  const lists = entries.map((entry) => (entry[field] ??= /** @type {T[Field]} */ (NONE)));
  return /** @type {T[Field]} */ (lists.flat());
}

function resolveReferences() {
  const { things, sources, claims, findings, links } = data;
  resolve(things, {}, { partOf: things });
  resolve(sources, { partOf: sources }, { derivedFrom: sources });
  resolve(
    claims,
    { source: sources, party: things },
    { things, disputes: claims, supports: claims, rows: claims },
  );
  resolve(nested(claims, "credits"), { source: sources });
  resolve(findings, { subject: things }, { claims, rejected: claims, followsFrom: findings });
  const camps = nested(findings, "camps");
  resolve(camps, {}, { claims });
  resolve(nested(camps, "copies"), {}, { sources });
  resolve([...nested(findings, "hints"), ...nested(data.questions, "hints")], {}, { claims });
  resolve(
    findings.flatMap((finding) => finding.decision ?? NONE),
    { prefer: claims },
  );
  resolve(data.questions, { subject: things, party: things }, { best: claims, findings });
  resolve(nested(data.questions, "estimates"), { claim: claims });
  resolve(data.timelines, { subject: things });
  resolve(nested(data.timelines, "moments"), { finding: findings });
  resolve(nested(nested(data.timelines, "lines"), "points"), { claim: claims });
  resolve(data.ratios, { subject: things, source: sources }, { claims });
  resolve(nested(data.ratios, "fits"), { claim: claims });
  resolve(
    links,
    { cause: things, effect: things },
    { claims, denials: claims, disputedBy: findings },
  );
  resolve(data.explanations, { outcome: things }, { disputed: links });
  const factors = nested(data.explanations, "factors");
  resolve(factors, { thing: things }, { claims, denials: links });
  resolve(nested(factors, "paths"), { weakest: links }, { links });
  resolve(nested(factors, "stances"), {}, { claims });
  const answers = data.answer ? [data.answer] : [];
  resolve(answers, {}, { outcomes: things });
  resolve(nested(nested(answers, "themes"), "reasons"), { thing: things }, { claims });
  resolve(data.profiles, { source: sources }, { cycle: sources });
  resolve(nested(data.profiles, "copies"), {}, { sources });
  resolve(data.comparisons, { first: sources, second: sources });
  const compared = nested(data.comparisons, "rows");
  resolve(compared, { subject: things, party: things });
  resolve(
    compared.flatMap((row) => [row.first, row.second].filter(Boolean)),
    { claim: claims },
  );
  resolve(data.mismatches, { claim: claims });
  for (const { claim, mismatch } of data.mismatches) if (claim) claim.mismatch = mismatch;
  /** @type {Record<string, Entry[]>} */
  const tables = { thing: things, source: sources, claim: claims, finding: findings };
  for (const { kind, formerId, id } of data.renamed)
    attach(entryAt(tables[kind], id), "formerIds", formerId);
  for (const text of data.documents) {
    const spans = /** @type {number[][]} */ (/** @type {unknown} */ (text.passages));
    text.passages = spans.map(([place, start, end]) => {
      const claim = claims[place];
      return (claim.passage = { claim, text, start, end });
    });
  }
}

/**
 * @template {string} Field
 * @template Item
 * @template {{[Name in Field]?: Item[]}} Owner
 * @param {Owner | undefined} owner
 * @param {Field & keyof Owner} field
 * @param {Item} item
 */
function attach(owner, field, item) {
  /** @type {{[Name in Field]?: Item[]}} */
  const lists = owner;
  if (lists) (lists[field] ??= []).push(item);
}

function addBackReferences() {
  for (const table of [data.things, data.sources, data.claims, data.findings, data.links]) {
    for (const [place, entry] of table.entries()) entry.place = place;
  }
  for (const claim of data.claims) {
    for (const thing of claim.things) attach(thing, "claims", claim);
    if (!claim.things.includes(claim.party)) attach(claim.party, "claims", claim);
    attach(claim.source, "claims", claim);
    for (const credit of claim.credits) attach(credit.source, "creditedIn", claim);
  }
  for (const finding of data.findings) {
    for (const claim of finding.claims) attach(claim, "findings", finding);
    for (const claim of finding.rejected) claim.isRejected = true;
  }
  for (const question of data.questions) {
    attach(question.subject, "questions", question);
    for (const { claim, converted } of question.estimates)
      Object.assign(claim, { question, converted });
  }
  for (const timeline of data.timelines) attach(timeline.subject, "timelines", timeline);
  for (const link of data.links) {
    attach(link.cause, "linksOut", link);
    attach(link.effect, "linksIn", link);
    for (const claim of link.claims) claim.link = link;
  }
  for (const source of data.sources) attach(source.partOf, "parts", source);
  for (const thing of data.things) for (const whole of thing.partOf) attach(whole, "parts", thing);
  for (const place of data.outcomes) data.things[place].isOutcome = true;
  for (const why of data.explanations) why.outcome.why = why;
  for (const profile of data.profiles) profile.source.profile = profile;
  data.disagreements = data.findings.filter(isDisagreement);
}

/** @param {Finding} finding */
export function isDisagreement(finding) {
  return finding.verdict !== "agree";
}

/**
 * An address made before a merge names an entry by an id that it no longer has.
 * @template {Entry} T
 * @param {T[]} table
 * @param {string} id
 */
export function byId(table, id) {
  return (
    table.find((entry) => entry.id === id) ?? table.find((entry) => entry.formerIds?.includes(id))
  );
}

/**
 * The findings that touch any of these claims, most serious first.
 * @param {Claim[]} claims
 */
export function findingsOn(claims) {
  return unique(claims.flatMap((claim) => claim.findings ?? NONE)).sort(
    (a, b) => a.place - b.place,
  );
}

/** @param {Claim[]} claims */
export function disagreementsOn(claims) {
  return findingsOn(claims).filter(isDisagreement);
}

/** @param {Source} source */
export function claimsOfSource(source) {
  const family = new Set([source]);
  for (const member of family) for (const part of member.parts ?? NONE) family.add(part);
  return unique(
    [...family].flatMap((member) => [...(member.claims ?? NONE), ...(member.creditedIn ?? NONE)]),
  );
}
