const EXTENSIONS = new Set(
  (
    'ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi ipynb rb go rs java kt kts scala swift c h cc cpp hpp cs php ' +
    'ex exs dart lua zig sh bash zsh ps1 bat sql prisma graphql gql proto tf html css scss less md mdx mdc rst txt ' +
    'json jsonc jsonl yaml yml toml ini cfg conf xml csv gradle properties lock svg png jpg jpeg gif pdf j2 hbs ' +
    'prompt prompty example sample template'
  ).split(' '),
);

/** Folders that a build, a tool or a run makes. */
export const GENERATED_FOLDERS = new Set(
  (
    'dist build out output outputs target coverage htmlcov node_modules vendor venv .venv __pycache__ site-packages ' +
    '.git .next .nuxt .cache .turbo .plumbline tmp .tmp temp logs obj _build _site artifacts'
  ).split(' '),
);

/** An import leaves these out. */
export const IMPLIED_ENDINGS = ['', '.ts', '.tsx', '.js', '.jsx', '.mjs', '.py', '.rs', '.md', '.vue', '.json'];

const KINDRED = [
  'js jsx ts tsx mjs cjs mts',
  'json jsonc yaml yml toml',
  'css scss less',
  'md mdx rst txt',
  'java kt',
].map((list) => list.split(' '));
const COMMON_NAME = /^(?:readme|index|mod|__init__|skill|agents|claude|package|page|layout|route)\./i;
const EXTENSION = /(?<=[^/.])\.([A-Za-z\d]{1,10})$/;
const SEGMENT = String.raw`(?:[\p{L}\p{N}_.+-]|\[[\w.]+\]|(?<=/)\([\w-]+\)(?=/))+`;
const PATH_SHAPE = new RegExp(`^${SEGMENT}(?:/${SEGMENT})*/?$`, 'u');
const HOST = /^[\w.-]+\.(?:com|org|net|io|dev|cn|ai|in|co|app)\//;
const NAMESPACE = /^(?:origin|upstream|refs|application|text|image|audio|video|multipart|font)\/[^/]+$/;
const MADE_UP_WORD = String.raw`(?:^|[/._-])(?:foo|bar|baz|xxx+|yyy|your|my|some|path/to|nnn+|NNN+|XXX+|YYYY|yyyy|x\.y)(?![a-z])`;
const MADE_UP_NAME = String.raw`(?:^|/)(?:(?:[Mm]y|[Yy]our|Foo|Xxx)[A-Z.]|(?:name|filename|file|[A-Z_]*NAME|[a-z]+[_-]name|[A-Z][a-z]+Name|[XxNn])(?:[./]|$))`;
const GAP = String.raw`\.\.\.|\[(?!id\]|slug\])`;
const STAND_IN = new RegExp(`${MADE_UP_WORD}|${MADE_UP_NAME}|${GAP}`);
/** `Node.js`, `res.json` and `.test.ts` are a product, a method and an ending. */
const LOOK_ALIKE =
  /^(?:[A-Z][\w-]*\.js|(?:node|next|vue|nuxt|three|d3|chart)\.js|(?:res|req|response|request|this|console)\.\w+|[._-].+)$/;

export const hasFileExtension = (path: string): boolean =>
  EXTENSIONS.has(EXTENSION.exec(path)?.[1]?.toLowerCase() ?? '');

/** Any folder may have a file of such a name, so two of them have nothing to do with each other. */
export const isCommonName = (name: string): boolean => COMMON_NAME.test(name);

/** The same path with each extension that a file of its kind may have been given since. */
export function withKindredExtensions(path: string): string[] {
  const own = EXTENSION.exec(path)?.[1] ?? '';
  const kin = KINDRED.find((extensions) => extensions.includes(own)) ?? [];
  return kin.filter((other) => other !== own).map((other) => `${withoutExtension(path)}.${other}`);
}

export const withoutExtension = (path: string): string => path.replace(EXTENSION, '');

/** Whether a string could be the path of one real file or folder inside a workspace. */
export function isPathLike(text: string): boolean {
  if (text.length > 300 || !PATH_SHAPE.test(text) || HOST.test(text) || STAND_IN.test(text)) return false;
  if (!text.includes('/')) return hasFileExtension(text) && !LOOK_ALIKE.test(text);
  return hasFileExtension(text) || !NAMESPACE.test(text);
}
