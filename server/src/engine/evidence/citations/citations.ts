import type { Link, Sentence, Turn } from '../../documents/document';
import { sentencesWhere } from '../../documents/selections';
import { leadsToText } from '../../text/addresses';
import { articlesCitedIn, marksOf, type ArticleName, type Mark } from '../../text/citations';
import { literalsOf } from '../../text/literals';
import { perObject, type Prose } from '../../text/prose';
import { overlaps, type Span } from '../../text/span';
import { keysOf } from '../../text/terms';
import { webAddressesIn } from '../../text/web/addresses';
import { isGivenAsSource } from '../../text/web/credit';
import { isPassageFile } from '../../text/web/passage-file';
import type { DeclaredSource, Evidence } from '../evidence';
import type { Passage } from '../passages';
import type { Source } from '../source';
import { pageCitedBy } from '../web/looked-up';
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
  /** What it names is only a part of a page, or is linked in passing: it may settle the sentence, but need not. */
  readonly isLoose?: boolean;
  /** The edit that would make it point at a passage, where the document has a way to say so. */
  redirect(passage: Passage): { span: Span; text: string } | undefined;
}

const NONE: readonly Citation[] = [];

/** The same array comes back while the sentence, the reference list and the evidence stay the same. */
export function citationsOf(sentence: Sentence, evidence: Evidence): readonly Citation[] {
  if (!evidence.declared.length && !evidence.cited.size) return NONE;
  return mayCite(sentence) ? resolverFor(sentence.turn, evidence).citationsIn(sentence.prose, sentence.links) : NONE;
}

const mayCite = ({ prose, links }: Sentence) =>
  links.length > 0 || literalsOf(prose).length > 0 || articlesCitedIn(prose).length > 0;

const select = sentencesWhere(0);

/** Those that `citationsOf` can find anything in. */
export const sentencesThatMayCite = (sentences: readonly Sentence[]): Sentence[] => select(sentences, [], mayCite);

/** Changes whenever a turn's citations may lead elsewhere, though their sentences and the evidence are the same. */
export const citingKeyOf = (turn: Turn, { declared, cited }: Evidence): string =>
  (declared.length || cited.size) && sentencesThatMayCite(turn.sentences).length ? signatureOf(turn) : '';

/** Whether the sentence has to be found in what the citation names. */
export const isBinding = ({ isResolved, isLoose }: Citation): boolean => isResolved && !isLoose;

/** With a citation that leads nowhere, other sources may still settle the sentence, but their silence proves nothing. */
export function narrowed(evidence: Evidence, citations: readonly Citation[]): Evidence {
  if (!citations.length) return evidence;
  const cited = citations.flatMap(({ sources }) => sources);
  if (!citations.every(isBinding)) return evidence.within([...evidence.sources, ...cited], false);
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
type Target = (DeclaredSource & { isPartial?: boolean; isCited?: boolean }) | typeof REPEATED | undefined;

class Resolver {
  private readonly known = new WeakMap<Prose, WeakMap<readonly Link[], readonly Citation[]>>();
  private readonly targetOf = perObject((entry: Entry): Target => {
    const isRepeated = () => this.quotes(entry.targets[0] ?? entry.text);
    const named = sourceNamedBy(entry, this.evidence.declared);
    if (named?.source && isPassageFile(named.source)) return { ...named, isPartial: true };
    return named ?? pageCitedBy(entry, this.evidence.cited) ?? (isRepeated() ? REPEATED : undefined);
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
      ...links.map((link) => this.ofLink(prose, link)),
      ...this.ofBareUrls(prose, links),
      ...marksOf(prose).map((mark) => (links.some((link) => overlaps(link, mark)) ? undefined : this.ofMark(mark))),
    ].filter((citation) => citation !== undefined);
    const cited = pointers.flatMap(({ sources }) => sources);
    const articles = articlesCitedIn(prose).flatMap(
      (article) => this.ofArticle(prose, article, cited.length ? cited : this.evidence.sources) ?? [],
    );
    const citations = [...pointers, ...articles].sort((a, b) => a.start - b.start);
    return citations.length && !this.isCopied(prose) ? citations : NONE;
  }

  private ofLink(prose: Prose, { start, end, target }: Link): Citation | undefined {
    const isLabel = target.startsWith('[');
    const entry = isLabel ? this.entries.get(target.slice(1, -1).toLowerCase()) : { text: '', targets: [target] };
    if (!entry || !leadsToText(entry.targets[0] ?? entry.text)) return undefined;
    const named = this.targetOf(entry);
    const citation = citationOf({ start, end }, 'link', [named], () => undefined);
    const isInPassing = named !== REPEATED && named?.isCited && !isGivenAsSource(prose, { start, end });
    return citation && isInPassing ? { ...citation, isLoose: true } : citation;
  }

  /** A URL that is only written out counts once its page has been fetched. */
  private ofBareUrls(prose: Prose, links: readonly Link[]): Citation[] {
    return webAddressesIn(prose.text).flatMap(({ start, end, address }) => {
      if (!this.evidence.cited.get(address)?.source || links.some((link) => overlaps(link, { start, end }))) return [];
      return this.ofLink(prose, { start, end, target: address }) ?? [];
    });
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
  const isLoose = own.some((target) => target?.isPartial);
  return own.length
    ? { ...span, kind, sources, isResolved: sources.length === own.length, isLoose, redirect }
    : undefined;
}
