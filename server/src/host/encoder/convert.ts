import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { convertedFiles, TOKENIZER_FILE, WEIGHTS_FILE, WIDTH, type Backbone } from './backbones';
import { BERT_WORDS, bertGraph } from './conversion/bert';
import { DEBERTA_WORDS, debertaGraph } from './conversion/deberta';
import { quantise } from './conversion/quantise';
import { Safetensors } from './conversion/safetensors';
import { ROW_BYTES, type Piece } from './vocabulary';

const ARCHITECTURES = {
  entailment: { graphOf: debertaGraph, words: DEBERTA_WORDS },
  multilingual: { graphOf: bertGraph, words: BERT_WORDS },
};

/** Word pieces of other scripts are dead weight: only English and Chinese are judged. */
const OUR_SCRIPTS = /^(?:[▁ -~\p{Script=Han}\p{P}\p{S}]+|▁?\p{Script=Latin})$/u;

/** Makes the int8 files that `Encoder` runs from a backbone's published ones. It takes a few seconds of CPU. */
export async function convert(backbone: Backbone, fromFolder: string, toFolder: string): Promise<void> {
  const { graphOf, words } = ARCHITECTURES[backbone.name];
  const names = convertedFiles(backbone);
  const tokenizer = await readFile(join(fromFolder, TOKENIZER_FILE), 'utf8');
  const { vocab } = (JSON.parse(tokenizer) as { model: { vocab: Piece[] } }).model;
  const kept = vocab.flatMap(([piece], id) => (OUR_SCRIPTS.test(piece) ? id : []));
  await writeFile(join(toFolder, names.vocabulary), JSON.stringify(kept.map((id) => vocab[id])));

  const tensors = new Safetensors(join(fromFolder, WEIGHTS_FILE));
  try {
    const rows = Buffer.alloc(kept.length * ROW_BYTES);
    kept.forEach((id, row) => {
      const { levels, scale } = quantise(tensors.read(words, id).values, 127);
      rows.set(levels, row * ROW_BYTES);
      rows.writeFloatLE(scale, row * ROW_BYTES + WIDTH);
    });
    await writeFile(join(toFolder, names.embeddings), rows);
    await writeFile(join(toFolder, names.graph), graphOf(tensors).toBytes());
  } finally {
    tensors.close();
  }
}
