/** Model families by maker. A maker's other names follow its own. */
const MAKERS: Readonly<Record<string, string>> = {
  openai: 'gpt|chatgpt|o[1-9]|codex',
  anthropic: 'claude',
  'google|deepmind|谷歌': 'gemini|gemma|codegemma',
  'deepseek|深度求索': 'deepseek',
  'zhipu|zhipuai|z.ai|z-ai|智谱': 'glm|chatglm',
  'alibaba|qwen|aliyun|阿里|通义': 'qwen|qwq',
  'moonshot|moonshotai|月之暗面': 'kimi|moonshot',
  'meta|meta-llama|facebook': 'llama|codellama',
  'mistral|mistralai': 'mistral|mixtral|ministral|codestral|magistral|devstral',
  'microsoft|微软': 'phi',
  'xai|x-ai': 'grok',
  cohere: 'command',
  minimax: 'minimax',
  'bytedance|字节|豆包': 'doubao',
  'baidu|百度|文心': 'ernie',
  'tencent|腾讯|混元': 'hunyuan',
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

const SEPARATORS = /[^\p{L}\p{N}]/gu;
const COMPANY_WORDS = /(?:ai|labs?|cloud|research|deepmind|platforms|group|inc|corp|corporation|ltd|llc|pbc)*/;
const IN_CHINESE = /\p{Script=Han}/u;
/** What people write who do not know the maker, or name who serves the model. */
const NO_MAKER =
  /^(?:|unknown|none|na|other|local|custom|ollama|llamacpp|vllm|lmstudio|azure|openrouter|copilot|未知|本地|其他)$/;

/** The maker that the user declares, in one spelling; else the one that the model's name tells. */
export function makerOf(model: string, declared = ''): string | undefined {
  const name = bare(declared);
  if (NO_MAKER.test(name)) return lineageOf(model)?.maker;
  const isSpellingOf = (known: string) =>
    IN_CHINESE.test(known) ? name.includes(known) : new RegExp(`^${bare(known)}${COMPANY_WORDS.source}$`).test(name);
  const names = Object.keys(MAKERS).find((spellings) => spellings.split('|').some(isSpellingOf));
  return names ? firstOf(names) : (lineageOf(declared)?.maker ?? name);
}

const bare = (name: string) => name.toLowerCase().replace(SEPARATORS, '');

const firstOf = (names: string) => names.split('|')[0] ?? names;
