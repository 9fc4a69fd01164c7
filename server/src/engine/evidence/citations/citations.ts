import type { Link, Sentence, Turn } from '../../documents/document';
import { leadsToText } from '../../text/addresses';
import { articlesCitedIn, marksOf, type ArticleName, type Mark } from '../../text/citations';
import { perObject, type Prose } from '../../text/prose';
import { overlaps, type Span } from '../../text/span';
import { keysOf } from '../../text/terms';
import type { DeclaredSource, Evidence } from '../evidence';
import type { Passage } from '../passages';
import type { Source } from '../source';
import { articlesNumbered, articlesOf } from './articles';
import { sourceNamedBy } from './matching';
import { referenceListOf, type Entry } from './reference-list';

/** A mark, link or article number in a sentence, and what it points at. */
export interface Citation extends Span {
  readonly kind: 'mark' | 'link' | 'article';
  /** Whole sources, or the cited articles of them. */
  readonly sources: readonly Source[];
  /** False when it names something that is no source, or one that could not be read. */
  readonly isResolved: boolean;
  /** The edit that would make it point at a passage, where the document has a way to say so. */
  redirect(passage: Passage): { span: Span; text: string } | undefined;
}

const NONE: readonly Citation[] = [];

/** The same array comes back while the sentence, the reference list and the evidence stay the same. */
export function citationsOf({ prose, links, turn }: Sentence, evidence: Evidence): readonly Citation[] {
  if (!evidence.declared.length) return NONE;
  if (!links.length && !marksOf(prose).length && !articlesCitedIn(prose).length) return NONE;
  return resolverFor(turn, evidence).citationsIn(prose, links);
}

/** With a citation that leads nowhere, other sources may still settle the sentence, but their silence proves nothing. */
export function narrowed(evidence: Evidence, citations: readonly Citation[]): Evidence {
  if (!citations.length) return evidence;
  if (citations.some(({ isResolved }) => !isResolved)) return evidence.within(evidence.sources, false);
  const cited = citations.flatMap(({ sources }) => sources);
  const articles = citations.flatMap(({ kind, sources }) => (kind === 'article' ? sources : []));
  return evidence.within(
    cited.filter((source) => articles.includes(source) || !articles.some(({ path }) => path === source.path)),
  );
}

const signatureOf = perObject((turn: Turn) => JSON.stringify([...referenceListOf(turn)]));
const resolversOf = perObject<Evidence, Map<string, Resolver>>(() => new Map());
/** Typing in the reference list makes a new list at each keystroke. */
const LISTS_KEPT = 32;

function resolverFor(turn: Turn, evidence: Evidence): Resolver {
  const resolvers = resolversOf(evidence);
  let resolver = resolvers.get(signatureOf(turn));
  if (!resolver) {
    if (resolvers.size >= LISTS_KEPT) resolvers.clear();
    resolvers.set(signatureOf(turn), (resolver = new Resolver(referenceListOf(turn), evidence)));
  }
  return resolver;
}

/** What a reference that names no source is, when a source makes the same reference: the text only repeats it. */
const REPEATED = 'repeated';
type Target = DeclaredSource | typeof REPEATED | undefined;

class Resolver {
  private readonly known = new WeakMap<Prose, WeakMap<readonly Link[], readonly Citation[]>>();
  private readonly targetOf = perObject((entry: Entry): Target => {
    const isRepeated = () => this.quotes(entry.targets[0] ?? entry.text);
    return sourceNamedBy(entry, this.evidence.declared) ?? (isRepeated() ? REPEATED : undefined);
  });

  constructor(
    private readonly entries: ReadonlyMap<string, Entry>,
    private readonly evidence: Evidence,
  ) {}

  citationsIn(prose: Prose, links: readonly Link[]): readonly Citation[] {
    const byLinks = this.known.get(prose) ?? new WeakMap<readonly Link[], readonly Citation[]>();
    const citations = byLinks.get(links) ?? this.resolve(prose, links);
    this.known.set(prose, byLinks.set(links, citations));
    return citations;
  }

  private resolve(prose: Prose, links: readonly Link[]): readonly Citation[] {
    const pointers = [
      ...links.map((link) => this.ofLink(link)),
      ...marksOf(prose).map((mark) => (links.some((link) => overlaps(link, mark)) ? undefined : this.ofMark(mark))),
    ].filter((citation) => citation !== undefined);
    const cited = pointers.flatMap(({ sources }) => sources);
    const articles = articlesCitedIn(prose).flatMap(
      (article) => this.ofArticle(prose, article, cited.length ? cited : this.evidence.sources) ?? [],
    );
    const citations = [...pointers, ...articles].sort((a, b) => a.start - b.start);
    return citations.length && !this.isCopied(prose) ? citations : NONE;
  }

  private ofLink({ start, end, target }: Link): Citation | undefined {
    const isLabel = target.startsWith('[');
    const entry = isLabel ? this.entries.get(target.slice(1, -1).toLowerCase()) : { text: '', targets: [target] };
    if (!entry || !leadsToText(entry.targets[0] ?? entry.text)) return undefined;
    return citationOf({ start, end }, 'link', [this.targetOf(entry)], () => undefined);
  }

  private ofMark({ start, end, labels }: Mark): Citation | undefined {
    const targets = labels.map((label) => this.targetOfLabel(label));
    return citationOf({ start, end }, 'mark', targets, ({ source }) => {
      const candidates = this.hasNumberedList
        ? [...this.entries.keys()]
        : this.evidence.declared.map((_, index) => String(index + 1));
      const isFootnote = labels[0]?.startsWith('^');
      const label = [...candidates, ...this.entries.keys()].find((candidate) => {
        const target = this.targetOfLabel(candidate);
        const isSameKind = isFootnote ? candidate.startsWith('^') : !isNaN(Number(candidate));
        return isSameKind && target !== REPEATED && target?.source === source;
      });
      return label && labels.length === 1 ? { span: { start: start + 1, end: end - 1 }, text: label } : undefined;
    });
  }

  private get hasNumberedList(): boolean {
    return [...this.entries.keys()].some((label) => !isNaN(Number(label)));
  }

  private targetOfLabel(label: string): Target {
    const entry = this.entries.get(label);
    if (entry) return this.targetOf(entry);
    return this.hasNumberedList ? undefined : this.evidence.declared[Number(label.replace('^', '')) - 1];
  }

  private ofArticle(prose: Prose, name: ArticleName, among: readonly Source[]): Citation | undefined {
    const { start, end, number, numeral, work } = name;
    const named = work === undefined ? undefined : sourceNamedBy({ text: work, targets: [] }, this.evidence.declared);
    const sources = named?.source ? [named.source] : among;
    const found = articlesNumbered(sources, number);
    const isForeign = work !== undefined && !named && !this.quotes(work);
    const isMissing = !found.length && sources.some((source) => articlesOf(source).length > 1);
    if (!found.length && !isForeign && (!isMissing || this.quotes(prose.slice(name)))) return undefined;
    return {
      start,
      end,
      kind: 'article',
      sources: isForeign ? [] : found.map(({ source }) => source),
      isResolved: !isForeign && !isMissing,
      redirect: (passage) => {
        const { span } = passage.refer();
        const holders = articlesOf(passage.source).filter((article) => overlaps(article.span, span));
        const holder = number.includes('.') ? holders.at(-1) : holders[0];
        const isSameFile = found.some(({ whole }) => whole === passage.source);
        if (!holder || !isSameFile) return undefined;
        return { span: numeral, text: prose.slice(numeral) === number ? holder.number : holder.numeral };
      },
    };
  }

  private quotes(text: string): boolean {
    return this.evidence.sources.some((source) => source.text.includes(text));
  }

  /** A sentence that a source has with the same marks carries that source's citations, not the writer's. */
  private isCopied(prose: Prose): boolean {
    const written = (of: Prose) => [...marksOf(of), ...articlesCitedIn(of)].map((span) => of.slice(span));
    const own = written(prose);
    if (!own.length) return false;
    const keys = keysOf(prose);
    return this.evidence
      .search(keys, COPIES_SEARCHED)
      .some(({ passage, score }) => score > COPIED && own.every((mark) => written(passage.prose).includes(mark)));
  }
}

const COPIES_SEARCHED = 5;
const COPIED = 0.9;

function citationOf(
  span: Span,
  kind: Citation['kind'],
  targets: readonly Target[],
  redirect: Citation['redirect'],
): Citation | undefined {
  const own = targets.filter((target) => target !== REPEATED);
  const sources = own.flatMap((target) => target?.source ?? []);
  return own.length ? { ...span, kind, sources, isResolved: sources.length === own.length, redirect } : undefined;
}
