/** Model families by maker. A maker's other names follow its own. */
const MAKERS: Readonly<Record<string, string>> = {
  openai: 'gpt|chatgpt|o[1-9]|codex',
  anthropic: 'claude',
  google: 'gemini|gemma|codegemma',
  deepseek: 'deepseek',
  'zhipu|zhipuai|z.ai|z-ai': 'glm|chatglm',
  'alibaba|qwen': 'qwen|qwq',
  'moonshot|moonshotai': 'kimi|moonshot',
  'meta|meta-llama': 'llama|codellama',
  'mistral|mistralai': 'mistral|mixtral|ministral|codestral|magistral|devstral',
  microsoft: 'phi',
  'xai|x-ai': 'grok',
  cohere: 'command',
  minimax: 'minimax',
  bytedance: 'doubao',
  baidu: 'ernie',
  tencent: 'hunyuan',
  ibm: 'granite',
  'huggingface|huggingfacetb': 'smollm',
};

export interface Lineage {
  readonly maker: string;
  /** Such as `gpt` or `gemma`. Snapshots and sizes of one model share it. */
  readonly family: string;
}

const FOLDERS = /^.*[\\/]/;

/**
 * Who trained a model, where its name tells. The host does not: gateways and clouds serve many makers' models.
 * The first family in the name counts, so "deepseek-r1-distill-llama" is DeepSeek's.
 */
export function lineageOf(model: string): Lineage | undefined {
  const name = model.toLowerCase().replace(FOLDERS, '');
  const found = Object.entries(MAKERS).flatMap(([names, families]) => {
    const hit = new RegExp(`(?<![a-z\\d])(?:${families})(?![a-z])`).exec(name);
    return hit ? [{ maker: firstOf(names), family: hit[0], index: hit.index }] : [];
  });
  const [first] = found.sort((a, b) => a.index - b.index);
  return first && { maker: first.maker, family: first.family };
}

/** The maker that the user declares, in one spelling; else the one that the model's name tells. */
export function makerOf(model: string, declared?: string): string | undefined {
  if (!declared) return lineageOf(model)?.maker;
  const name = declared.toLowerCase().replaceAll(' ', '');
  return firstOf(Object.keys(MAKERS).find((names) => names.split('|').includes(name)) ?? name);
}

const firstOf = (names: string) => names.split('|')[0] ?? names;
