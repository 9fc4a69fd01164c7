/** The first pattern that a path matches gives its format. `agents.md` in lower case is a page about agents. */
const FORMATS = [
  ['guide', /\/(?:(?:AGENTS|CLAUDE|GEMINI)(?:\.local|\.override)?\.md|copilot-instructions\.md)$/],
  ['guide', /\/\.(?:cursor|windsurf|cline)rules$/],
  ['skill', /\/SKILL\.md$/],
  ['instructions', /\.instructions\.md$/i],
  ['task', /\.prompt\.md$/i],
  ['agent', /\.(?:agent|chatmode)\.md$|\/\.(?:github|claude)\/agents\/(?!readme\.)[^/]+\.md$/i],
  ['cursor-rule', /\.mdc$/i],
  ['prompty', /\.prompty$/i],
  ['dotprompt', /\.prompt$/i],
  ['github-models', /[._]prompt\.ya?ml$/i],
] as const;

/** `plain` is a file that only the settings call a prompt, or that a guide imports. */
export type PromptFormat = (typeof FORMATS)[number][0] | 'plain';

const DOCUMENTATION = /(?:^|\/)(?:(?:readme|contributing)[^/]*|docs?\/.+)\.(?:md|markdown|mdx)$/i;
/** These tell of another time, so today's workspace says nothing about them. */
const RECORD =
  /(?:^|[/._-])(?:change-?logs?|changes|history|news|releases?|migrat\w+|upgrad\w+|adrs?|decisions|rfcs?|proposals?|plans?|roadmap|blog|archived?)(?![a-z])/i;

export const MANIFESTS = [
  ...['package.json', 'pyproject.toml', 'setup.py', 'requirements.txt', 'Cargo.toml', 'go.mod', 'composer.json'],
  ...['Gemfile', 'pom.xml', 'build.gradle', 'build.gradle.kts', 'deno.json', 'Makefile', 'justfile'],
];

export function promptFormatOf(path: string): PromptFormat | undefined {
  const portable = `/${path.replaceAll('\\', '/')}`;
  return FORMATS.find(([, pattern]) => pattern.test(portable))?.[0];
}

/** Whether a path from the workspace root is README, CONTRIBUTING or a page under `docs/`. */
export const isDocumentation = (path: string): boolean => DOCUMENTATION.test(path) && !RECORD.test(path);

/** Formats that tell an agent how to work in this repository, whatever the task. */
export const isGuide = (format: PromptFormat): boolean => ['guide', 'instructions', 'cursor-rule'].includes(format);
