import type { OnnxGraph } from './onnx-graph';
import type { Safetensors } from './safetensors';
import { Transformer } from './transformer';

export const DEBERTA_WORDS = 'deberta.embeddings.word_embeddings.weight';

/**
 * Takes each token's word embedding, and `positions`: the bucket of each distance between two tokens, from the length
 * down to one more than its negative. Besides the states it gives `logits`: contradiction, entailment, neither.
 */
export function debertaGraph(tensors: Safetensors): OnnxGraph {
  const model = new Transformer(tensors, 6, 1e-7);
  const { graph } = model;
  const embedded = model.normalise('deberta.embeddings.LayerNorm', graph.input('words', 'Float32Array'));
  const byBucket = model.normalisedRows('deberta.encoder.LayerNorm', 'deberta.encoder.rel_embeddings.weight');
  const falling = graph.input('positions', 'Int32Array');
  const rising = graph.input('reversedPositions', 'Int32Array');
  const toPairs = skewer(graph, embedded);

  const states = model.layers('deberta.encoder', embedded, (name, input) => {
    const [query, key] = [`${name}.query_proj`, `${name}.key_proj`];
    const [queries, keys] = [model.project(query, input), model.project(key, input)];
    const byDistance = (content: string, projection: string, buckets: string) =>
      toPairs(
        model.products(
          content,
          graph.apply('Gather', [model.projectConstant(projection, byBucket), buckets], { axis: 1 }),
        ),
      );
    const fromKeys = graph.apply('Transpose', [byDistance(keys, query, rising)], { perm: [0, 2, 1] });
    const scores = graph.apply('Sum', [model.products(queries, keys), byDistance(queries, key, falling), fromKeys]);
    return model.mix(scores, 3, model.project(`${name}.value_proj`, input));
  });
  const first = graph.apply('Gather', [states, graph.integers(0)]);
  graph.output('logits', model.linear('classifier', graph.apply('Gelu', [model.linear('pooler.dense', first)])));
  return graph;
}

/**
 * Turns scores by token and distance (n × 2n) into scores by pair of tokens (n × n). Read in rows that are one shorter,
 * each row starts one distance earlier; that is much quicker than gathering.
 */
function skewer(graph: OnnxGraph, tokens: string): (scores: string) => string {
  const [zero, one, last] = [graph.integers(0), graph.integers(1), graph.integers(-1)];
  const count = graph.apply('Shape', [tokens], { end: 1 });
  const shorter = graph.apply('Concat', [zero, count, last], { axis: 0 });
  const end = graph.apply('Mul', [graph.apply('Mul', [count, count]), graph.integers(2)]);
  return (scores) => {
    const flat = graph.apply('Slice', [graph.apply('Reshape', [scores, graph.integers(0, -1)]), count, end, one]);
    return graph.apply('Slice', [graph.apply('Reshape', [flat, shorter]), zero, count, last]);
  };
}
