import type { ReviewRecord } from '../../../../shared/src/dual';
import type { Sentence } from '../../engine/documents/document';
import { DocumentReader } from '../../engine/documents/reader';
import type { Result, Snapshot } from '../../engine/scoring/checker';
import { applyFixes } from '../../engine/scoring/fixes';
import { languageOf } from '../../engine/text/language';
import { wrongFigure, wrongSum, type PlantedFault } from '../../engine/text/planted';
import { overlaps, slice, type Span } from '../../engine/text/span';
import type { NumberedClaim } from '../review/parts';
import type { Review } from '../review/review';

/** A copy of the text with one planted fault. It is reviewed like any text, so a model cannot tell it from one. */
export interface Probe {
  readonly snapshot: Snapshot;
  /** The sentences to send. */
  readonly spans: readonly Span[];
  readonly planted: Span;
}

const SENTENCES_BEFORE = 2;

/** Plants a wrong figure where the evidence plainly has the right one, else a wrong sum. Only claims of the run are sent. */
export function probeOf(result: Result, claims: readonly NumberedClaim[]): Probe {
  const { document } = result.snapshot;
  const sentences = claims.map(({ sentence }) => sentence);
  const { sentence, fault } = figureFault(result, new Set(sentences)) ?? sumFault(sentences, document.text.length);
  const text = applyFixes(document.text, [fault]);
  const copy = new DocumentReader().read({ path: document.path, text }, document.kind) ?? document;
  const planted = { start: fault.span.start, end: fault.span.start + fault.text.length };
  const index = sentences.indexOf(sentence);
  const around = sentences.slice(Math.max(0, index - SENTENCES_BEFORE), index + 1);
  const spans = around.filter(({ block }) => block === sentence.block).map(({ span }) => span);
  return { snapshot: { ...result.snapshot, document: copy }, spans: [...spans, planted], planted };
}

export function outcomeOf({ planted }: Probe, { claims, issues }: Review): NonNullable<ReviewRecord['probe']> {
  const isPlanted = ({ sentence }: NumberedClaim) => overlaps(sentence.span, planted);
  return {
    planted: claims.find(isPlanted)?.sentence.prose.text ?? '',
    caught: issues.some(({ claim }) => isPlanted(claim)),
  };
}

interface Planting {
  readonly sentence: Sentence;
  readonly fault: PlantedFault;
}

function figureFault({ claims, snapshot }: Result, sent: ReadonlySet<Sentence>): Planting | undefined {
  for (const { sentence, verdict, observations } of claims) {
    if (verdict !== 'supported' || !sent.has(sentence)) continue;
    for (const { measure, verdict, span, evidence } of observations) {
      if (measure !== 'figure' || verdict !== 'supported' || evidence?.length !== 1) continue;
      const place = sentence.locate(span);
      const written = slice(snapshot.document.text, place);
      // Digits in an escape or in markup are not the figure's.
      const fault = written === sentence.prose.slice(span) && wrongFigure(written, place.start);
      if (fault) return { sentence, fault };
    }
  }
  return undefined;
}

function sumFault(sentences: readonly Sentence[], seed: number): Planting {
  const sentence = (sentences.find(({ block }) => block.kind === 'paragraph') ?? sentences[0]) as Sentence;
  return { sentence, fault: wrongSum(sentence.span.end, languageOf(sentence.prose) === 'zh' ? 'zh' : 'en', seed) };
}
