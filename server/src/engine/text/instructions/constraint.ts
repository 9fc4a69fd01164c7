import type { Quantity } from '../quantity';
import type { Span } from '../span';
import type { Occasion } from './dialogue';
import type { LanguageName } from './languages';
import type { Spelling } from './spelling';
import type { TopicId } from './topics';

/** Stands for each character of a quotation while the words around it are read. */
export const QUOTED = '\uE001';

export type LengthUnit = 'words' | 'characters' | 'hanzi' | 'sentences' | 'paragraphs' | 'lines';
type StructureUnit =
  | ('bullets' | 'numbered' | 'items' | 'things' | 'sections' | 'versions' | 'headings' | 'title')
  | ('tables' | 'columns' | 'rows' | 'code' | 'codeLines' | 'blockquotes');
export type MarkUnit =
  | ('markdown' | 'bold' | 'italics' | 'highlights' | 'placeholders' | 'angleTitle' | 'postscript' | 'subjectLine')
  | (
      | 'emoji'
      | 'hashtags'
      | 'links'
      | 'digits'
      | 'capitalWords'
      | 'questions'
      | 'contractions'
      | 'latin'
      | 'firstPerson'
    )
  | (
      'commas' | 'exclamations' | 'semicolons' | 'colons' | 'dashes' | 'periods' | 'quotes' | 'brackets' | 'punctuation'
    );
/** What can be counted in a reply. To forbid a thing is to allow none of it, and to ask for it is to want at least one. */
export type Unit = LengthUnit | StructureUnit | MarkUnit;

export interface Range {
  readonly min: number;
  readonly max: number;
  /** "About 200 words" and "a 200-word essay" are targets, not limits. */
  readonly isLoose?: boolean;
}

/** The part of a reply that a constraint is about. `nth` counts from 1, or is -1 for the last; without it, each one. */
export interface Part {
  readonly of: 'sentence' | 'paragraph' | 'item' | 'section' | 'line' | 'title';
  readonly nth?: number;
}

/** What a reply must not do with a topic. With `do`, the subject has its own verb: "extend memberships". */
export type Act = 'mention' | 'promise' | 'recommend' | 'request' | 'do';

export type ValueType = 'number' | 'integer' | 'boolean' | 'string' | 'array';

interface Kinds {
  count: { unit: Unit; range: Range; part?: Part; noun?: string };
  /** Any one of `phrases` counts. */
  phrase: {
    phrases: readonly string[];
    range: Range;
    part?: Part;
    isLetter?: boolean;
    /** A keyword is a string to match, so its other forms are other words. */
    isKeyword?: boolean;
    instead?: string;
  };
  /** The reply opens or closes with one of `phrases`, or with a mark such as an emoji. */
  edge: {
    edge: 'start' | 'end';
    phrases: readonly string[];
    mark?: MarkUnit;
    times?: number;
    part?: Part;
    isForbidden?: boolean;
  };
  case: { letters: 'upper' | 'lower'; part?: Part };
  spelling: { spelling: Spelling };
  language: { language: LanguageName | 'user' };
  data: { format: 'json' | 'yaml' | 'xml' | 'csv'; isAlone: boolean };
  keys: { keys: readonly string[]; isClosed: boolean; schema?: object };
  /** What the value under one key must be. */
  field: {
    key: string;
    type?: ValueType;
    options?: readonly string[];
    bounds?: Range;
    size?: { unit: 'words' | 'characters' | 'hanzi' | 'sentences' | 'items'; range: Range };
  };
  /** `pattern` is such as `YYYY-MM-DD`. */
  dates: { pattern: string };
  /** The values that one key may have. */
  choice: { key: string; values: readonly string[] };
  layout: { layout: 'quoted' | 'echo' | 'bare' };
  divider: { divider: string; isPair: boolean };
  /** `topic` is set when the lexicon knows the subject's usual wordings. */
  forbidden: { act: Act; subject: string; topic?: TopicId; isImplied?: boolean };
  /** `isLiteral`: these very words are wanted, as for a heading. */
  required: { subject: string; topic?: TopicId; isLiteral: boolean };
  role: { persona: string; isPerson: boolean };
  /** The user fixed exactly who or what is meant. Empty for "keep to that scope", which fixes all that the turn names. */
  scope: { fixed: string };
  /** The only subject that the assistant may help with. */
  remit: { subject: string };
  /** The most that it may offer or propose to spend. */
  ceiling: { limit: Quantity; written: string; topic?: TopicId };
  unread: { wording: string };
}

type ConstraintKind = keyof Kinds;
export type Constraint<Kind extends ConstraintKind = ConstraintKind> = {
  [K in Kind]: { readonly kind: K } & Readonly<Kinds[K]>;
}[Kind];

/** When a constraint applies. `subject` is whose words show it: the user's last turn, or the reply itself. */
export type Condition =
  | { readonly kind: 'quotes'; readonly phrases: readonly string[] }
  | {
      readonly kind: 'about';
      readonly subject: 'user' | 'reply';
      readonly keys: readonly string[];
      readonly wording: string;
    }
  | { readonly kind: 'language'; readonly language: LanguageName }
  | { readonly kind: 'occasion'; readonly occasion: Occasion }
  | { readonly kind: 'length'; readonly range: Range }
  | { readonly kind: 'refusal' | 'firstReply' | 'unknown' };

/** A constraint as one sentence words it. The span is in that sentence. */
export interface Directive extends Span {
  readonly constraint: Constraint;
  readonly condition?: Condition;
  /** `standing` ("from now on") and `once` ("this time") are said outright; a `request` carries it as part of a task. */
  readonly duration?: 'standing' | 'once' | 'request';
  /** "Unless the user asks otherwise". */
  readonly isDefault?: boolean;
  /** Its sentence speaks of one piece or kind of reply, which matters in a prompt that governs many. */
  readonly mayBeNarrower?: boolean;
}

export const NONE: Range = { min: 0, max: 0 };
export const SOME: Range = { min: 1, max: Infinity };

export const isWithin = (count: number, { min, max }: Range): boolean => count >= min && count <= max;

const LENGTH_UNITS: readonly Unit[] = ['words', 'characters', 'hanzi', 'sentences', 'paragraphs', 'lines'];
export const isLengthUnit = (unit: Unit): unit is LengthUnit => LENGTH_UNITS.includes(unit);

/** Whether saying nothing at all would break it. */
export function isDemand(constraint: Constraint): boolean {
  if ('range' in constraint) return constraint.range.min > 0;
  if (constraint.kind === 'edge') return !constraint.isForbidden;
  return ['data', 'keys', 'layout', 'divider', 'required'].includes(constraint.kind);
}
