/** What an OpenAI-compatible service takes. Token figures are cautious defaults, which a route can override. */
export interface Vendor {
  readonly name: string;
  /** The user fills in a part in braces. */
  readonly regions: readonly { readonly name?: 'international' | 'china' | 'us'; readonly baseUrl: string }[];
  /** Tells the vendor from a route's host and port. */
  readonly host?: RegExp;
  readonly needsKey: boolean;
  readonly limitParameter: 'max_tokens' | 'max_completion_tokens';
  readonly hasJsonMode: boolean;
  readonly contextTokens: number;
  /** Reasoning counts towards it, so a small cap starves a reasoning model. */
  readonly outputTokens: number;
  readonly concurrency: number;
  /** Further fields of every request. */
  readonly extraBody?: Readonly<Record<string, unknown>>;
}

const HOSTED = {
  needsKey: true,
  limitParameter: 'max_tokens',
  hasJsonMode: true,
  contextTokens: 64_000,
  outputTokens: 8192,
  concurrency: 4,
} as const;
const REASONING = { ...HOSTED, limitParameter: 'max_completion_tokens', outputTokens: 16_384 } as const;
/** Ollama cuts what lies past 4,096 tokens by default, and says nothing. */
const LOCAL = { ...HOSTED, needsKey: false, contextTokens: 4096, outputTokens: 1536, concurrency: 2 } as const;

const at = (baseUrl: string) => [{ baseUrl }];

export const VENDORS: readonly Vendor[] = [
  { ...REASONING, name: 'OpenAI', host: /^api\.openai\.com$/, regions: at('https://api.openai.com/v1') },
  {
    ...HOSTED,
    name: 'Anthropic',
    host: /^api\.anthropic\.com$/,
    regions: at('https://api.anthropic.com/v1'),
    hasJsonMode: false,
  },
  {
    ...HOSTED,
    name: 'Google Gemini',
    host: /^generativelanguage\.googleapis\.com$/,
    regions: at('https://generativelanguage.googleapis.com/v1beta/openai'),
    hasJsonMode: false,
  },
  { ...HOSTED, name: 'DeepSeek', host: /^api\.deepseek\.com$/, regions: at('https://api.deepseek.com') },
  {
    ...HOSTED,
    name: 'Zhipu GLM',
    host: /^(?:api\.z\.ai|open\.bigmodel\.cn)$/,
    regions: [
      { name: 'international', baseUrl: 'https://api.z.ai/api/paas/v4' },
      { name: 'china', baseUrl: 'https://open.bigmodel.cn/api/paas/v4' },
    ],
  },
  {
    ...HOSTED,
    name: 'Alibaba Qwen',
    host: /^dashscope(?:-\w+)?\.aliyuncs\.com$|\.maas\.aliyuncs\.com$/,
    regions: [
      { name: 'international', baseUrl: 'https://dashscope-intl.aliyuncs.com/compatible-mode/v1' },
      { name: 'china', baseUrl: 'https://dashscope.aliyuncs.com/compatible-mode/v1' },
      { name: 'us', baseUrl: 'https://dashscope-us.aliyuncs.com/compatible-mode/v1' },
    ],
    contextTokens: 32_000,
  },
  {
    ...REASONING,
    name: 'Moonshot Kimi',
    host: /^api\.moonshot\.(?:ai|cn)$/,
    regions: [
      { name: 'international', baseUrl: 'https://api.moonshot.ai/v1' },
      { name: 'china', baseUrl: 'https://api.moonshot.cn/v1' },
    ],
  },
  {
    ...HOSTED,
    name: 'OpenRouter',
    host: /^openrouter\.ai$/,
    regions: at('https://openrouter.ai/api/v1'),
    contextTokens: 32_000,
    // It would otherwise pass the text on to providers that keep it.
    extraBody: { provider: { data_collection: 'deny' } },
  },
  {
    ...REASONING,
    name: 'Azure OpenAI',
    host: /\.openai\.azure\.com$/,
    regions: at('https://{resource}.openai.azure.com/openai/v1'),
  },
  { ...LOCAL, name: 'Ollama', host: /:11434$/, regions: at('http://localhost:11434/v1') },
  { ...LOCAL, name: 'llama.cpp', host: /:8080$/, regions: at('http://localhost:8080/v1') },
  { ...LOCAL, name: 'vLLM', host: /:8000$/, regions: at('http://localhost:8000/v1') },
];

const OTHER: Vendor = { ...HOSTED, name: '', regions: [], needsKey: false, contextTokens: 8192, outputTokens: 3072 };

export function vendorOf(baseUrl: string): Vendor {
  const { host } = new URL(baseUrl);
  return VENDORS.find((vendor) => vendor.host?.test(host)) ?? OTHER;
}
