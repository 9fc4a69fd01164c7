import { isAbsolute, parse, resolve } from 'node:path';
import type { CheckToolInput } from '../../../../shared/src/check-tool';
import { Severity, type FileReport } from '../../../../shared/src/report';
import type { Result } from '../../engine/scoring/checker';
import { reportOf } from '../../engine/scoring/report';
import { defineMessages, type Locale } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { Files } from '../files';
import { recordGatedRun } from '../learning/recorder';
import { Locator } from '../locator';
import { isInside, isUrl, portablePath, realPathOf, withSlashes } from '../paths';
import { refuseAs } from '../refusal';
import { inlineSource, TextChecker, type Grounds } from './text-checker';

const say = defineMessages('check-tool', {
  subject: { en: 'Give either "text" or "path".', zh: '请提供“text”或“path”其中之一。' },
  prompt: {
    en: '"prompt" goes with "text". A file names its prompt in its front matter.',
    zh: '“prompt”只能与“text”同用。文件应在其 front matter 中指明提示词。',
  },
  noRoot: {
    en: 'There is no workspace folder, so no file can be read. Pass the passages as "evidence".',
    zh: '没有工作区文件夹，无法读取文件。请通过“evidence”传入原文。',
  },
  outside: {
    en: '{name} lies outside the workspace root, so it was not read.',
    zh: '{name} 位于工作区根目录之外，因此未读取。',
  },
  namesOutside: {
    en: 'A source or prompt that it names lies outside the workspace root.',
    zh: '它指定的来源或提示词位于工作区根目录之外。',
  },
  noDocument: { en: '{name} is no draft, transcript or prompt file.', zh: '{name} 不是文稿、对话记录或提示词文件。' },
});

/** The check that agents call. Whatever they name, it gives them nothing of a file outside the roots. */
export class CheckTool {
  private readonly checker = new TextChecker();
  private readonly files = new Files();

  constructor(private readonly locale: Locale) {}

  /** Throws what `reasonOf` can put into words. The first root's settings apply to a `text`. */
  async run(input: CheckToolInput, folders: readonly string[]): Promise<FileReport> {
    const { text, path, sources = [], evidence = [], prompt } = input;
    if ((text === undefined) === (path === undefined)) throw new Refusal(say.subject());
    if (path !== undefined && prompt) throw new Refusal(say.prompt());
    // Some clients start their servers at the top of the disk, which is nobody's workspace.
    const roots = await Promise.all(folders.filter((folder) => parse(folder).root !== folder).map(realPathOf));
    const [folder = process.cwd()] = roots;
    const named = await Promise.all(sources.map((name) => this.filesOf(name, roots)));
    const inline = evidence.map((passage, index) => inlineSource(passage, index));
    const grounds = { folder, context: prompt, sources: [...named.flat().map((file) => ({ path: file })), ...inline] };

    const result = await (text === undefined
      ? this.checkFile(path ?? '', grounds, roots)
      : this.checker.against(grounds, text).then((check) => check(text)));
    await refuseOutsiders(result, roots);
    if (roots.length) await recordGatedRun({ rootOf: () => Promise.resolve(folder) }, result);
    return reportOf(result, { locale: this.locale, pathOf: (file) => portablePath(folder, file) });
  }

  private async checkFile(name: string, grounds: Grounds, roots: readonly string[]): Promise<Result> {
    const { root, path } = await this.placeOf(name, roots);
    const result = await this.checker.checkFile({ ...grounds, folder: root }, path).catch(refuseAs(name));
    if (!result) throw new Refusal(say.noDocument({ name }));
    return result;
  }

  private async filesOf(name: string, roots: readonly string[]): Promise<string[]> {
    if (isUrl(name)) return [name];
    const { root } = await this.placeOf(name, roots);
    const paths = await new Locator(this.files, root).expand(name, { folders: [root], isConfined: true });
    for (const path of paths) if (!(await liesIn(roots, path))) throw new Refusal(say.outside({ name }));
    return paths;
  }

  /** In the first root that has it. A name that leads outside is refused whether or not anything is there. */
  private async placeOf(name: string, roots: readonly string[]): Promise<{ root: string; path: string }> {
    if (!roots.length) throw new Refusal(say.noRoot());
    const places = [];
    for (const root of roots) {
      const path = resolve(root, withSlashes(name));
      if (await liesIn([root], path)) places.push({ root, path, exists: await this.files.exists(path) });
    }
    const place = places.find(({ exists }) => exists) ?? places[0];
    if (!place) throw new Refusal(say.outside({ name }));
    return place;
  }
}

async function liesIn(roots: readonly string[], path: string): Promise<boolean> {
  const real = await realPathOf(path);
  return roots.some((root) => isInside(root, real));
}

/** Front matter is held to its project's root, which can lie above the root that the user gave. */
async function refuseOutsiders({ snapshot }: Result, roots: readonly string[]): Promise<void> {
  // The settings' constraints are the user's own choice.
  const { constraints } = snapshot.settings;
  const prompts = snapshot.instructions.filter(({ text }) => !constraints.includes(text)).map(({ file }) => file);
  for (const { path } of [...snapshot.evidence.sources, ...prompts]) {
    if (isAbsolute(path) && !(await liesIn(roots, path))) throw new Refusal(say.namesOutside());
  }
}

const MOST_FINDINGS = 30;

/** The report for a model to read: without offsets and parts of scores, and with the gravest findings first. */
export function answerOf({ decision, reason, tier, scores, coverage, findings }: FileReport): string {
  const { fcs, rcs, sas, hri } = scores;
  const ranked = Severity.options.flatMap((severity) => findings.filter((found) => found.severity === severity));
  const shown = ranked.slice(0, MOST_FINDINGS).map(({ rule, severity, message, line, column, evidence, fix }) => ({
    rule,
    severity,
    message,
    line,
    column,
    evidence: evidence.map(({ path, line, page, sheet, cell, quote }) => ({ path, line, page, sheet, cell, quote })),
    fix: fix?.text,
  }));
  const omitted = findings.length - shown.length || undefined;
  return JSON.stringify({ decision, reason, tier, scores: { fcs, rcs, sas, hri }, coverage, findings: shown, omitted });
}
