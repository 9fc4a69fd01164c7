export interface BackboneFile {
  readonly name: string;
  readonly bytes: number;
  readonly sha256: string;
}

/** A pretrained encoder on the hub. The heads were trained on these very files, and on no others. */
export interface Backbone {
  /** One reads a claim beside its evidence; the other gives vectors that English and Chinese share. */
  readonly name: 'entailment' | 'multilingual';
  readonly repository: string;
  readonly revision: string;
  readonly licence: string;
  readonly files: readonly BackboneFile[];
}

export const WEIGHTS_FILE = 'model.safetensors';
export const TOKENIZER_FILE = 'tokenizer.json';

export const BACKBONES: readonly Backbone[] = [
  {
    name: 'entailment',
    repository: 'cross-encoder/nli-deberta-v3-xsmall',
    revision: 'a150876415327c80daeff35ca6f68f5ed8cf5c24',
    licence: 'Apache-2.0',
    files: [
      {
        name: WEIGHTS_FILE,
        bytes: 283_353_172,
        sha256: '4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9',
      },
      {
        name: TOKENIZER_FILE,
        bytes: 8_656_624,
        sha256: '5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964',
      },
    ],
  },
  {
    name: 'multilingual',
    repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
    revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
    licence: 'Apache-2.0',
    files: [
      {
        name: WEIGHTS_FILE,
        bytes: 470_641_600,
        sha256: 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
      },
      {
        name: TOKENIZER_FILE,
        bytes: 9_081_518,
        sha256: '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
      },
    ],
  },
];

/** Both backbones have this shape. */
export const [LAYERS, WIDTH] = [12, 384];

/** The version of the converted files. */
export const FORMAT = 1;

/** What `convert` writes for a backbone. */
export const convertedFiles = ({ name }: Pick<Backbone, 'name'>) => ({
  graph: `${name}.onnx`,
  embeddings: `${name}.embeddings`,
  vocabulary: `${name}.vocabulary.json`,
});
