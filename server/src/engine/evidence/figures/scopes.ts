import { groupBy } from '../../text/collections';
import { perObject } from '../../text/prose';
import type { Span } from '../../text/span';
import { isAsserted } from '../../text/stance';
import { keysOf } from '../../text/terms';
import type { Claim } from '../claims';
import type { Evidence } from '../evidence';
import { passagesOf, RowPassage, SentencePassage, type Passage } from '../passages';
import { perWording } from '../per-wording';
import type { Source } from '../source';
import { gridsOf, type Grid } from './grid';
import type { Mention } from './mentions';
import { ProseScope } from './prose-scope';
import type { Scope } from './scope';
import { TableScope } from './table-scope';

const HITS = 16;
const CONTEXT_HITS = 5;
/** Sources this small are read whole, since a paraphrase may share no word with them. */
const FEW = { sources: 8, tables: 6, passages: 40 };
const MAX_TABLES = 8;

/** The part of a claim that decides which evidence is looked at. */
export type Setting = Pick<Claim, 'prose' | 'before' | 'headings' | 'isCell' | 'evidence'>;

interface Retrieved {
  readonly tables: ReadonlyMap<Grid, number[]>;
  readonly texts: ReadonlyMap<Source, Passage[]>;
}

/** A sentence may state one thing and only propose another. */
export const isStated = ({ prose, isCell }: Setting, span: Span): boolean => isCell || isAsserted(prose, span);

/** The tables and running texts that a mention may be about. */
export function scopesOf(claim: Setting, mention: Mention): Scope[] {
  const texts = [...retrieve(claim).texts].map(
    ([source, passages]) =>
      new ProseScope(passages, mention, claim.evidence.within([source]), handicapOf(source, claim, mention)),
  );
  return [...tableScopesOf(claim, mention), ...texts];
}

export function tableScopesOf(claim: Setting, mention: Mention): TableScope[] {
  return [...retrieve(claim).tables].map(
    ([grid, rows]) => new TableScope(grid, mention, rows, handicapOf(grid.source, claim, mention)),
  );
}

/** Fit lost for each factor of e by which a source is larger than the smallest. */
const COST_OF_SIZE = 0.15;
/** Fit lost by a source that none of the figures around the mention come from, when another has some. */
const COST_OF_STRAYING = 0.5;

/** A long report has something about revenue in Q3 whatever the draft is about, so it must fit better than a short note. */
function handicapOf(source: Source, { evidence }: Setting, { anchors, earlierAnchors }: Mention): number {
  const around = [...anchors, ...earlierAnchors];
  if (evidence.sources.length === 1 || around.some((fact) => fact.source === source)) return 0;
  const sizeOf = (each: Source) => Math.max(FEW.passages, passagesOf(each).length);
  const times = sizeOf(source) / smallestOf(evidence);
  return COST_OF_SIZE * Math.log(times) + (around.length && times > 1 ? COST_OF_STRAYING : 0);
}

const smallestOf = perObject(({ sources }: Evidence) =>
  Math.max(FEW.passages, Math.min(...sources.map((source) => passagesOf(source).length))),
);

const hitsOf = perWording((prose, evidence) => evidence.search(keysOf(prose), HITS).map(({ passage }) => passage));

const retrieve = perObject(({ prose, before, headings, evidence }: Setting): Retrieved => {
  const context = [...before, ...headings.slice(0, 1)].flatMap((lead) => hitsOf(lead, evidence).slice(0, CONTEXT_HITS));
  const passages = new Set([...hitsOf(prose, evidence), ...context]);
  const tables = new Map<Grid, number[]>();
  for (const passage of passages) {
    const grid = passage instanceof RowPassage && gridsOf(passage.source).get(passage.table);
    if (grid && (tables.has(grid) || tables.size < MAX_TABLES))
      tables.set(grid, [...(tables.get(grid) ?? []), passage.row]);
  }
  for (const source of evidence.sources.slice(0, FEW.sources)) {
    if (source.tables.length <= FEW.tables) {
      for (const grid of gridsOf(source).values()) if (!tables.has(grid)) tables.set(grid, []);
    }
    if (source.paragraphs.length <= FEW.passages) {
      for (const passage of passagesOf(source).slice(0, FEW.passages)) passages.add(passage);
    }
  }
  const sentences = [...passages].filter((passage) => passage instanceof SentencePassage);
  return { tables, texts: groupBy(sentences, ({ source }) => source) };
});
