import type { Excerpt, Graph } from '../../../../shared/src/protocol';
import { inFileOrder, type Sentence } from '../../engine/documents/document';
import { isMereConfidence } from '../../engine/rules/rule';
import type { Result } from '../../engine/scoring/checker';
import { dimensionOf, sentenceAt } from '../../engine/scoring/findings';
import type { Reference } from '../../engine/text/reference';
import type { Context } from '../context';
import { excerptOf, statementOf } from './excerpts';

interface Node {
  readonly excerpt: Excerpt;
  /** Where it stands in the document; what lies in another file comes first. */
  readonly order: number;
}

/** Each observation of reasoning is an edge from the statements of its evidence to the statement of its span. */
export function graphOf(context: Context, { snapshot: { document }, observations }: Result): Graph {
  const sentences = inFileOrder(document.turns.flatMap((turn) => turn.sentences));
  const nodes = new Map<Sentence | string, Node>();

  function nodeAt(reference: Reference): Node {
    const { file, span } = reference;
    const isHere = file.path === document.path;
    const sentence = isHere ? sentenceAt(sentences, span) : undefined;
    const key = sentence ?? `${file.path}:${span.start}`;
    const node = nodes.get(key) ?? {
      excerpt: sentence ? statementOf(context, sentence) : excerptOf(context, reference),
      order: isHere ? span.start : -1,
    };
    nodes.set(key, node);
    return node;
  }

  const edges = observations
    .filter((observation) => dimensionOf(observation.rule) === 'rcs' && !isMereConfidence(observation))
    .flatMap(({ span, evidence = [], message, verdict }) => {
      const step = excerptOf(context, { file: document, span });
      const to = nodeAt({ file: document, span });
      const premises = [...new Set(evidence.map(nodeAt))].filter((node) => node !== to);
      const text = message ? context.tell(message) : step.text;
      return (premises.length ? premises : [to]).map((from) => ({ ...step, text, verdict, from, to }));
    });

  const ordered = [...nodes.values()].sort((a, b) => a.order - b.order);
  const indexes = new Map(ordered.map((node, index) => [node, index]));
  return {
    nodes: ordered.map(({ excerpt }) => excerpt),
    edges: edges.map((edge) => ({ ...edge, from: indexes.get(edge.from) ?? 0, to: indexes.get(edge.to) ?? 0 })),
  };
}
