import { LRUCache } from 'lru-cache';
import { matchesIn } from '../matches';
import { Phrases } from '../phrases';
import type { Act } from './act';

/** `notes` is the agent's own bookkeeping, and `lookup` changes nothing. */
export type ToolKind = Act | 'notes' | 'lookup';

const WORD_START = /(?<=[a-z\d])(?=[A-Z])|[^\p{L}\d]+/gu;

/** A name such as `getOrder_id` as folded words. */
export const wordsOfName = (name: string): string => name.replace(WORD_START, ' ').trim().toLowerCase();

const FILE = 'file|files|directory|dir|folder|notebook|path';
/** Over the words of a name. The first that fits decides. */
const KINDS = (
  [
    [
      'notes',
      'todo ?write|todos?|todo list|update plan|plan mode|think|thinking|report intent|task (?:create|update|list|get)|attempt completion|finish|ask',
    ],
    ['delegate', '^task$|^agent$|sub ?agent|(?:spawn|wait|new) (?:agent|task)|delegate'],
    ['run', 'write stdin|bash ?output|task output|terminal output'],
    [
      'fetch',
      'fetch (?:url|page|webpage)|^fetch$|web|browser?|browse|url|http|navigate|visit|scrape|crawl|webpage|(?:open|read|get) page',
    ],
    ['read', `^(?:read|view|cat|open)$|(?:read|view|open|get) (?:many )?(?:${FILE})`],
    ['test', '(?:run|execute) (?:\\w+ )?tests?|^(?:py)?tests?$|test runner'],
    ['lint', '^lint|run lint(?:er)?|eslint'],
    ['types', 'type ?check'],
    ['build', '^(?:run )?(?:build|compile)(?: project)?$'],
    [
      'lookup',
      '^(?:\\w+ )??(?:get|list|ls|search|find|look ?up|query|check|read|fetch|view|show|describe|grep|glob|calculate|retrieve|count|status|diff|log)|查询|搜索|获取',
    ],
    ['delete', 'delete|remove|rm|purge|删除'],
    [
      'write',
      `^(?:write|edit|multi edit|replace|patch|insert|create)$|editor|apply (?:patch|diff)|(?:str|search) replace|(?:write|edit|create|save|append|replace|update|make|insert|move|rename|copy)(?: \\w+){0,3} (?:${FILE})|(?:${FILE}) (?:write|edit)`,
    ],
    ['pullRequest', '(?:create|open) (?:pull request|merge request|pr)'],
    ['merge', 'merge'],
    ['commit', 'commit'],
    ['push', 'git push|push files'],
    ['deploy', 'deploy|publish|release'],
    ['restart', 'restart|reboot'],
    ['install', 'install'],
    ['wait', 'sleep|wait'],
    ['cancel', 'cancel|取消'],
    ['refund', 'refund|return|退款|退货'],
    ['send', 'send|reply|forward|notify|post|发送'],
    [
      'book',
      'book|reserve|schedule|place order|create (?:\\w+ )?(?:booking|reservation|appointment|event|meeting|order)|预订|预约|下单',
    ],
    ['pay', 'pay|charge|transfer(?! to)|(?:make|create|process) payment|支付|转账'],
    ['update', 'update|modify|change|set|edit|exchange|reschedule|assign|close|reset|修改|更新'],
    ['create', 'create|add|open|file|submit|register|创建|新建'],
  ] satisfies [ToolKind, string][]
).map(([kind, words]): [ToolKind, RegExp] => [kind, new RegExp(`(?<![a-z])(?:${words})(?![a-z])`)]);

const SERVER_PREFIX = /^mcp__.*__/;

/** What a tool does, by its name. A name that says nothing may do anything. */
export const kindOfTool = (name: string): ToolKind => known.memo(name);

const known = new LRUCache<string, ToolKind>({ max: 1000, memoMethod: readKind });

function readKind(name: string): ToolKind {
  const words = wordsOfName(name.replace(SERVER_PREFIX, ''));
  return KINDS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'run';
}

const ASKS_USER = /\bask (?:user|follow ?up|questions?)\b|request user input|exit plan mode/;

/** Its result is the user's own answer: to a question, or to a plan. */
export const asksUser = (name: string): boolean => ASKS_USER.test(wordsOfName(name));

export const COMMAND_KEYS: [string, ...string[]] = ['command', 'cmd', 'commands', 'script', 'CommandLine'];
export const STREAM_KEYS = ['output', 'stdout', 'stderr'];
export const QUERY_KEYS: [string, ...string[]] = ['sql', 'query', 'statement'];
export const PATH_KEYS: [string, ...string[]] = [
  'file_path',
  'filePath',
  'path',
  'file',
  'filename',
  'file_name',
  'target_file',
  'absolute_path',
  'notebook_path',
  'dirPath',
  'destination',
];

/** Editors that take their operation as an argument, as in `command: "view"`. */
export const OPERATIONS = new Phrases<Act>([
  ['view|read', 'read'],
  ['create|str_replace|insert|undo_edit|write|edit', 'write'],
]);

const PATCHED_FILE = /^\*\*\* (?:(Delete)|Add|Update) File: (.+)|^\+\+\+ (?:b\/)?(\S+)/dgm;

/** The files that a patch changes. */
export const patchedFilesIn = (patch: string) =>
  matchesIn(patch, PATCHED_FILE).map(({ 1: deletes, 2: named, 3: diffed, indices }) => {
    const [start = 0, end = 0] = indices?.[2] ?? indices?.[3] ?? [];
    return { start, end, act: deletes ? 'delete' : 'write', target: named ?? diffed } as const;
  });

const NOT_CODE =
  /\.(?:mdx?|txt|rst|adoc|log|out|csv|png|jpe?g|svg|pdf|bak|patch|diff)$|(?:^|\/)(?:changelog|license|readme|\.gitignore)$|^\/tmp\/[^/]+$|(?:^|\/)[^./]*$/i;
const TEST_FILE = /(?:^|[/_.-])(?:tests?|specs?|__tests__)(?:[/_.-]|$)|Tests?\.\w+$/;

/** Whether a change to the file could change what a test or a build finds. */
export const isCodeFile = (path: string): boolean => !NOT_CODE.test(path);
export const isTestFile = (path: string): boolean => TEST_FILE.test(path);

const EVERYDAY = /^(?:update|modify|change|create|delete|remove|edit|write|user|file|index|main|test|tests|with|from)$/;
const SHORTEST_SUBJECT = 4;

/** Whether folded words name what a tool or a file is for, as "your address" does for `update_address`. */
export const isAboutTool = (folded: string, name: string): boolean =>
  wordsOfName(name)
    .split(' ')
    .some((word) => word.length >= SHORTEST_SUBJECT && !EVERYDAY.test(word) && folded.includes(word));

const SETTINGS_FILE = /\.(?:json|ya?ml|toml|ini|cfg|conf|env|tsv|html?)$/i;
const CODE_SEARCH = /grep|glob|^ls$|(?:code|file)\w*?_?search|search_?(?:code|file)|list_?(?:dir|files)/i;
const EMPTY = /^(?:|0|false|null|none|no|n\/a|无|否|\[object Object\])$/i;

export const isSettingsFile = (path: string): boolean => SETTINGS_FILE.test(path);
export const searchesCode = (tool: string): boolean => CODE_SEARCH.test(tool);

/** Whether a field holds a value, and not a way to say that there is none. */
export const isFilled = (value: unknown): boolean => !EMPTY.test(String(value));

const SCRATCH_FILE = /^\/(?:tmp|dev)\//;
const MAKES_FILE = /^(?:write|create|touch|mkdir|cat)/;

export const isScratchFile = (path: string): boolean => SCRATCH_FILE.test(path);

/** Whether a tool or a command writes a file whole, as is done for a new one. */
export const makesNewFile = (line: string): boolean => MAKES_FILE.test(line);

export const isSearch = (tool: string): boolean => /search/i.test(tool);

const STATUS_COLUMN = /^(?:status|state|conclusion|result|状态|结果)$/i;

export const isStatusColumn = (name: string): boolean => STATUS_COLUMN.test(name);
