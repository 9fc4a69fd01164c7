import { open, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, join, normalize } from 'node:path';
import { glob } from 'tinyglobby';
import { DocumentReader } from '../engine/documents/reader';
import { sha256Of } from '../engine/text/hash';
import { isInside } from './paths';
import { agentHomeOf } from './user-folders';

export interface AgentSession {
  readonly path: string;
  readonly agent: string;
  readonly title: string;
  readonly modified: number;
}

/** Where one agent keeps its logs. */
interface Store {
  readonly agent: string;
  readonly folder: string;
  readonly patterns: string[];
  /** It holds the sessions of other projects too, so a log must say that it was run in one of ours. */
  readonly isShared?: boolean;
  /** What a log of this project holds, where the folder's name alone could be another project's. */
  readonly mark?: string;
}

const MOST_SESSIONS = 50;
const MOST_OPENED_PER_STORE = 300;
const OPENING_BYTES = 256 * 1024;
const TITLE_LENGTH = 100;
const NOT_ALPHANUMERIC = /[^a-zA-Z\d]/g;
const SPACES = /\s+/g;

/** The latest sessions that agents have run in these folders. `editorStorage` is where VS Code keeps this workspace's. */
export async function recentSessions(folders: readonly string[], editorStorage?: string): Promise<AgentSession[]> {
  const found = new Map<string, AgentSession>();
  for (const store of storesOf(folders, editorStorage)) {
    for (const session of await sessionsIn(store, folders)) found.set(session.path, session);
  }
  return [...found.values()].sort(latestFirst).slice(0, MOST_SESSIONS);
}

function storesOf(folders: readonly string[], editorStorage?: string): Store[] {
  const shared = (agent: string, folder: string, pattern: string) => ({
    agent,
    folder,
    patterns: [pattern],
    isShared: true,
  });
  const ofFolder = (folder: string): Store[] => {
    const slug = folder.replace(NOT_ALPHANUMERIC, '-');
    const hash = sha256Of(folder);
    const gemini = (name: string) => ({
      agent: 'Gemini CLI',
      folder: join(homedir(), '.gemini/tmp', name, 'chats'),
      patterns: ['*.json', '*.jsonl'],
    });
    return [
      shared('Claude Code', join(agentHomeOf('claude'), 'projects'), `${slug}*/*.jsonl`),
      gemini(hash),
      { ...gemini(basename(folder).toLowerCase().replace(NOT_ALPHANUMERIC, '-')), mark: hash },
      {
        agent: 'Cursor',
        folder: join(homedir(), '.cursor/projects', slug.replace(/-+/g, '-').replace(/^-/, ''), 'agent-transcripts'),
        patterns: ['*.jsonl', '*/*.jsonl'],
      },
      { agent: 'aider', folder, patterns: ['.aider.chat.history.md'] },
      { agent: 'SpecStory', folder, patterns: ['.specstory/history/*.md'] },
    ];
  };
  return [
    ...folders.flatMap(ofFolder),
    shared('Codex', join(agentHomeOf('codex'), 'sessions'), '*/*/*/rollout-*.jsonl'),
    shared('Copilot CLI', join(agentHomeOf('copilot'), 'session-state'), '{*,*/events}.jsonl'),
    ...(editorStorage
      ? [{ agent: 'Copilot Chat', folder: editorStorage, patterns: ['chatSessions/*.{json,jsonl}'] }]
      : []),
  ];
}

async function sessionsIn({ agent, folder: cwd, patterns, isShared, mark = '' }: Store, folders: readonly string[]) {
  const paths = await glob(patterns, { cwd, absolute: true, dot: true, caseSensitiveMatch: false });
  const files = await Promise.all(
    paths.map(async (path) => ({
      path: normalize(path),
      modified: (await stat(path).catch(() => undefined))?.mtimeMs ?? 0,
    })),
  );
  const sessions: AgentSession[] = [];
  for (const file of files.sort(latestFirst).slice(0, MOST_OPENED_PER_STORE)) {
    const text = await openingOf(file.path).catch(() => '');
    const conversation = new DocumentReader().read({ path: file.path, text })?.conversations[0];
    const isOurs = !isShared || folders.some((own) => !!conversation?.folder && isInside(own, conversation.folder));
    const request = conversation?.turns.find(({ role }) => role === 'user')?.text;
    const isEmpty = !conversation && Buffer.byteLength(text) < OPENING_BYTES;
    if (!isOurs || isEmpty || !text.includes(mark)) continue;
    const title = request?.trim().slice(0, TITLE_LENGTH).replace(SPACES, ' ') ?? basename(file.path);
    if (sessions.push({ ...file, agent, title }) === MOST_SESSIONS) break;
  }
  return sessions;
}

async function openingOf(path: string): Promise<string> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(OPENING_BYTES) });
    return buffer.toString('utf8', 0, bytesRead);
  } finally {
    await file.close();
  }
}

const latestFirst = (a: { modified: number }, b: { modified: number }) => b.modified - a.modified;
