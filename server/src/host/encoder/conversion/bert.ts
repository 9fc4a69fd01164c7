import type { OnnxGraph } from './onnx-graph';
import type { Safetensors } from './safetensors';
import { Transformer } from './transformer';

export const BERT_WORDS = 'embeddings.word_embeddings.weight';

/** Takes each token's word embedding and position. */
export function bertGraph(tensors: Safetensors): OnnxGraph {
  const model = new Transformer(tensors, 12, 1e-12);
  const { graph } = model;
  const table = model.tensor('embeddings.position_embeddings.weight');
  const positions = graph.apply('Gather', [table, graph.input('positions', 'Int32Array')]);
  const typed = graph.apply('Add', [positions, model.tensor('embeddings.token_type_embeddings.weight', 0)]);
  const embedded = graph.apply('Add', [graph.input('words', 'Float32Array'), typed]);
  model.layers('encoder', model.normalise('embeddings.LayerNorm', embedded), (name, states) => {
    const scores = model.products(model.project(`${name}.query`, states), model.project(`${name}.key`, states));
    return model.mix(scores, 1, model.project(`${name}.value`, states));
  });
  return graph;
}
