import { threadsOf, type Sentence, type Turn } from '../../engine/documents/document';
import { claimOf } from '../../engine/evidence/claims';
import { Evidence } from '../../engine/evidence/evidence';
import { Givens, type Grounds } from '../../engine/evidence/given';
import { passagesOf, RowPassage, SentencePassage, type Passage } from '../../engine/evidence/passages';
import type { Source } from '../../engine/evidence/source';
import type { Snapshot } from '../../engine/scoring/checker';
import { bindingsOf, type Binding } from '../../engine/state/preferences';
import { fileNameOf } from '../../engine/text/addresses';
import { estimateTokens } from '../../engine/text/model-text';
import { perObject } from '../../engine/text/prose';
import { keysOf } from '../../engine/text/terms';

/** A passage as a model sees it. */
export interface Shown {
  readonly source: string;
  readonly text: string;
}

const HITS = { evidence: 4, given: 2, results: 4 };
/** Sources under this many characters go whole: retrieval by words misses a paraphrase or another language. */
const SMALL_SOURCES = 2000;
const MAX_PASSAGE = 1200;
const RECENT_RESULTS = 8;

/** Chooses what a model is shown beside the text of one document: evidence, and the instructions in force. */
export class Briefing {
  private readonly grounds: ReadonlyMap<Turn, Grounds>;
  private readonly bindings: ReadonlyMap<Turn, Binding>;
  private readonly results = new Map<Turn, Evidence>();

  constructor({ document, instructions, evidence }: Snapshot) {
    this.grounds = new Map(
      threadsOf(document).flatMap(({ turns }) => [...new Givens().of(turns, instructions, evidence)]),
    );
    this.bindings = new Map(bindingsOf(document, instructions).map((binding) => [binding.reply, binding]));
    for (const { turns } of document.conversations) {
      let recent = new Evidence([]);
      for (const turn of turns) {
        if (turn.role === 'tool')
          recent = new Evidence([...recent.sources, sourceOfResult(turn)].slice(-RECENT_RESULTS));
        else this.results.set(turn, recent);
      }
    }
  }

  /** The sources of a reply, and the material that it was to be written from. */
  evidenceOf(reply: Turn): Evidence | undefined {
    return this.grounds.get(reply)?.evidence;
  }

  /** Every sentence's best passage comes before any sentence's second best, until the tokens are spent. */
  passagesFor(sentences: readonly Sentence[], tokens: number): Passage[] {
    const ranked = sentences.flatMap((sentence) => this.search(sentence).map((passage, rank) => ({ passage, rank })));
    const passages = new Set(ranked.sort((a, b) => a.rank - b.rank).map(({ passage }) => passage));
    return within(tokens, [...passages], (passage) => JSON.stringify(shown(passage)));
  }

  /** The sentences of the system turns and of the request, those that set a constraint first if not all fit. */
  instructionsFor(reply: Turn, tokens: number): Sentence[] {
    const { prompts = [], turnsBefore = 0, request, orders = [] } = this.bindings.get(reply) ?? {};
    const all = prompts.slice(0, turnsBefore).flatMap(({ sentences }) => sentences);
    const setsConstraint = ({ span, turn }: Sentence) =>
      orders.some(
        ({ origin }) => origin.file === turn.file && span.start <= origin.span.start && origin.span.start < span.end,
      );
    const wanted = [
      ...all.filter(setsConstraint),
      ...(request?.sentences ?? []),
      ...all.filter(({ turn }) => turn.role === 'system'),
    ];
    const chosen = new Set(within(tokens, [...new Set(wanted)], ({ prose }) => prose.text));
    return all.filter((sentence) => chosen.has(sentence));
  }

  private search(sentence: Sentence): Passage[] {
    const grounds = this.grounds.get(sentence.turn);
    if (!grounds) return [];
    const { prose, before, headings, isCell, evidence, given } = claimOf(sentence, grounds.evidence, grounds.given);
    const keys = [prose, ...(isCell ? before : before.slice(0, 1)), ...headings.slice(0, 1)].map((part) => [
      ...keysOf(part),
    ]);
    const hits = [
      ...evidence.search(isCell ? keys.flat() : (keys[0] ?? []), HITS.evidence),
      ...(this.results.get(sentence.turn)?.search(keys[0] ?? [], HITS.results) ?? []),
      ...given.search(keys[0] ?? [], HITS.given),
      ...evidence.search(keys.flat(), HITS.given),
    ];
    const isSmall = evidence.sources.reduce((sum, { text }) => sum + text.length, 0) <= SMALL_SOURCES;
    return [...hits.map(({ passage }) => passage), ...(isSmall ? evidence.sources.flatMap(passagesOf) : [])];
  }
}

/** A tool's output is cut into passages only once a sentence is looked up in it. */
const sourceOfResult = perObject((result: Turn): Source => ({
  ...result.file,
  paragraphs: [{ ...result.span, headings: ['tool result'], plain: result }],
  tables: [],
}));

/** It names the file without its folders, which are the user's own business. */
export function shown(passage: Passage): Shown {
  const setting =
    passage instanceof RowPassage
      ? [passage.table.caption]
      : passage instanceof SentencePassage
        ? passage.paragraph.headings
        : [];
  const source = [fileNameOf(passage.source.path), ...setting].filter(Boolean).join(' > ');
  return { source: source.slice(0, MAX_PASSAGE), text: passage.text.slice(0, MAX_PASSAGE) };
}

/** The items that fit a number of tokens, earlier ones first. */
export function within<T>(tokens: number, items: readonly T[], textOf: (item: T) => string): T[] {
  let left = tokens;
  return items.filter((item) => {
    const cost = estimateTokens(textOf(item)) + 1;
    if (cost <= left) left -= cost;
    else return false;
    return true;
  });
}
