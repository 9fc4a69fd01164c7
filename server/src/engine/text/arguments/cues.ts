import * as en from '../en/arguments';
import { plainOf } from '../literals';
import { Phrases } from '../phrases';
import { perProse, type Prose } from '../prose';
import { contains, type Span } from '../span';
import * as zh from '../zh/arguments';

/** The kinds of evidence that an inductive argument can give. */
export type Grounds =
  | ('sample' | 'record' | 'trend' | 'likeness' | 'expert' | 'witness')
  | ('common' | 'experiment' | 'covariation' | 'elimination');

/**
 * What a word tells about an argument.
 * - `disclaimer`: the writer does not draw the conclusion.
 * - `anecdote`, `single`: cases met in person. `same`: the conclusion keeps to those cases.
 * - `practical`: the conclusion is a decision, not a fact.
 * - `ownWord`: a source vouches for itself.
 */
export type ArgumentCue =
  | Grounds
  | 'hedge'
  | 'disclaimer'
  | 'correlation'
  | 'anecdote'
  | 'single'
  | 'same'
  | 'universal'
  | 'practical'
  | 'ownWord';

/** Which side of a word the cause stands on. A `reason`, unlike a cause, can lie in the future. */
export type Direction = 'leadsTo' | 'comesFrom' | 'reason' | 'reasonFirst';

const CUES = new Phrases(en.CUES, zh.CUES);
const GROUP_CONTRAST = new RegExp(`${en.GROUP_CONTRAST}|${zh.GROUP_CONTRAST}`);

export const argumentCuesOf = perProse((prose) => CUES.findAll(plainOf(prose)));

export const hasArgumentCue = (prose: Prose, cue: ArgumentCue, within: Span = prose.whole): boolean =>
  argumentCuesOf(prose).some((found) => found.value === cue && contains(within, found));

export const showsCorrelation = (prose: Prose, span: Span): boolean =>
  hasArgumentCue(prose, 'correlation', span) ||
  hasArgumentCue(prose, 'covariation', span) ||
  GROUP_CONTRAST.test(prose.folded.slice(span.start, span.end));

const EVIDENCE_WORDS = Phrases.of(en.EVIDENCE_WORDS, zh.EVIDENCE_WORDS);

export const offersEvidence = ({ folded }: Prose, cue: Span): boolean => EVIDENCE_WORDS.find(folded, cue) !== undefined;

const SYMBOLS = /[=<>≤≥\\^`]|\$[^\d ]/;

/** Formulas and code carry meaning in signs that the words leave out. */
export const isSymbolic = ({ text }: Prose): boolean => SYMBOLS.test(text);
