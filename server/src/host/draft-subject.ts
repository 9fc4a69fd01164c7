import { basename, dirname, isAbsolute } from 'node:path';
import { stringify } from 'yaml';
import { readFrontMatter } from '../engine/documents/front-matter';
import type { Result, Snapshot } from '../engine/scoring/checker';
import { defineMessages } from '../engine/text/message';
import { Refusal } from '../engine/text/refusal';
import type { Subject } from '../workflows/monitor/judge';
import { portablePath } from './paths';
import { canAttach } from './project-edits';
import type { Workspace } from './workspace';

const say = defineMessages('draft-subject', {
  notAPrompt: { en: '{name} is a conversation or data, not a prompt.', zh: '{name} 是对话记录或数据，而不是提示词。' },
  noDrafts: {
    en: 'A file beside {name} would be checked as a prompt, and not as a draft. Copy the prompt to another folder.',
    zh: '{name} 旁边的文件会被当作提示词而不是文稿来检查。请把提示词复制到其他文件夹。',
  },
  empty: { en: '{name} holds no prompt.', zh: '{name} 中没有提示词。' },
});

/**
 * The draft that a prompt file asks for. It is checked as a file at `path`, beside the prompt, with the prompt's sources,
 * task and profile. Throws a Refusal if it could not be held to them.
 */
export async function draftSubject(workspace: Workspace, promptPath: string, path: string): Promise<Subject> {
  const name = basename(promptPath);
  const asked = await workspace.snapshotOf(promptPath);
  if (!asked || asked.document.kind === 'transcript') throw new Refusal(say.notAPrompt({ name }));
  const { document, evidence, settings } = asked;
  const { raw, declarations, problems } = readFrontMatter(document.text);
  const prompt = document.text.slice(raw.length).trim();
  if (problems[0]?.severity === 'error') throw new Refusal(problems[0].message);
  if (!prompt) throw new Refusal(say.empty({ name }));
  refuseUnusable(asked, ['input/source', 'input/config']);

  const isInRoot = async (file: string) => isAbsolute(file) && (await canAttach(workspace, path, file));
  const fields = {
    prompt: (await isInRoot(promptPath)) ? name : prompt,
    task: declarations.task ?? settings.task,
    profile: declarations.profile ?? (settings.profile === 'general' ? undefined : settings.profile),
  };
  const subjectWith = async (sources: string[]): Promise<Subject> => {
    const head = `---\n${stringify({ ...fields, sources: sources.length ? sources : undefined })}---\n\n`;
    const check = async (text: string) => (await workspace.check(path, head + text, { isKept: true })) as Result;
    return { prompt, head, check, empty: (await workspace.snapshotOf(path, head)) as Snapshot };
  };

  // The settings may pair further sources with the prompt's name, and not with the draft's.
  const declared = declarations.sources.map(({ value }) => value);
  const known = (await subjectWith(declared)).empty.evidence.sources.map((source) => source.path);
  const local = [];
  for (const { path: source } of evidence.sources.filter((one) => !known.includes(one.path))) {
    if (await isInRoot(source)) declared.push(portablePath(dirname(path), source));
    else local.push({ path: source });
  }
  if (local.length) workspace.setLocalSources(path, local);
  const subject = await subjectWith(declared);
  if (subject.empty.document.kind !== 'draft') throw new Refusal(say.noDrafts({ name }));
  refuseUnusable(subject.empty, ['input/']);
  return subject;
}

/** Steps that were checked without one of their sources would pass unchecked. */
function refuseUnusable({ problems }: Snapshot, rules: readonly string[]): void {
  const unusable = problems.find(
    ({ rule, severity }) => severity === 'error' && rules.some((one) => rule.startsWith(one)),
  );
  if (unusable) throw new Refusal(unusable.message);
}
