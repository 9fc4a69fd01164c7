import { resolve } from 'node:path';
import type { FoundPassage, SearchResult } from '../../../shared/src/web-protocol';
import { lineSpan } from '../engine/text/lines';
import { defineMessages } from '../engine/text/message';
import { Refusal } from '../engine/text/refusal';
import { withLead } from '../engine/text/web/passage-file';
import { refuseAs } from '../host/refusal';
import { attachPassages } from '../host/web/attach-passages';
import { withClient } from '../host/web/client';
import { EvidenceFinder, searchesFor } from '../host/web/evidence-finder';
import { loadWebSettings } from '../host/web/settings';
import { Workspace } from '../host/workspace';
import type { FindOptions } from './commands/find-evidence';
import { EXIT } from './exit-code';
import { agreesToSend } from './models';
import { Progress } from './output/progress';
import { ask, asText, canAsk, display, inWords, note, paint, print, printJson } from './terminal';

const say = defineMessages('cli/find-evidence', {
  noDraft: { en: '{name} is not a draft.', zh: '{name} 不是文稿。' },
  noClaims: {
    en: 'No claim there lacks evidence, so nothing was sent.',
    zh: '其中没有缺少证据的陈述，未发送任何内容。',
  },
  sending: { en: 'To {destination}: {words}', zh: '发往 {destination}：{words}' },
  declined: { en: 'Nothing was sent.', zh: '未发送任何内容。' },
  nothing: { en: 'No passage was found.', zh: '未找到相关段落。' },
  choose: {
    en: 'Attach which passages? [numbers, or Enter for none] ',
    zh: '添加哪些段落？[输入编号，直接回车则不添加] ',
  },
  attached: { en: 'Attached {path}.', zh: '已添加 {path}。' },
  hint: {
    en: 'Nothing was attached; --attach saves these passages as sources.',
    zh: '未添加任何内容；使用 --attach 可把这些段落保存为来源。',
  },
});

const NUMBER = /\d+/g;

/** Gives the exit code. */
export async function findEvidence(file: string, options: FindOptions): Promise<number> {
  const settings = await loadWebSettings(options.webSettings);
  const [path, workspace] = [resolve(file), new Workspace({ settings: { tier: 'rules' } })];
  const result = await workspace.check(path).catch(refuseAs(file));
  if (!result) throw new Refusal(say.noDraft({ name: file }));
  const searches = searchesFor(
    result,
    settings,
    options.line ? lineSpan(result.snapshot.document, options.line) : undefined,
  );
  if (!searches.length) note(say.noClaims());
  for (const { destination, words } of searches) note(say.sending({ destination, words }));
  if (options.dryRun) return EXIT.passed;
  const mayAsk = canAsk() && !options.yes && searches.length > 0;
  if (mayAsk && !(await agreesToSend())) throw new Refusal(say.declined());

  const [root, progress] = [await workspace.rootOf(path), new Progress(searches.length)];
  const found = await withClient(settings, undefined, (client) =>
    new EvidenceFinder(client, root).findAll(searches, (done) => progress.show(done, '')),
  );
  progress.clear();
  const results = found.map(({ error, ...search }) => ({ ...search, error: error && inWords(error) }));
  const isText = options.format !== 'json';
  if (isText) await print(textOf(results));

  const offered = results.flatMap(({ passages }) => passages);
  const chosen = options.attach ? offered : mayAsk && isText && offered.length ? await choose(offered) : [];
  const attached = (await attachPassages(workspace, path, chosen, (edit) => workspace.save(edit))).map(display.pathOf);
  for (const name of attached) note(say.attached({ path: name }));
  if (offered.length && !attached.length) note(say.hint());
  if (!isText) await printJson({ version: 1, searches: results, attached });
  return results.some(({ error }) => error) ? EXIT.incomplete : EXIT.passed;
}

function textOf(results: readonly SearchResult[]): string {
  let number = 0;
  const blocks = results.map(({ claim, passages, error }) => [
    paint('bold', asText(claim)),
    ...passages.flatMap((passage) => [
      `  [${++number}] ${asText(withLead(passage))}`,
      paint('dim', `      ${asText(`${passage.title} · ${passage.url} · ${passage.fetched}`)}`),
    ]),
    ...(passages.length ? [] : [`  ${asText(error ?? inWords(say.nothing()))}`]),
  ]);
  return blocks.map((lines) => `${lines.join('\n')}\n\n`).join('');
}

async function choose(offered: readonly FoundPassage[]): Promise<FoundPassage[]> {
  const numbers = (await ask(say.choose()))?.normalize('NFKC').match(NUMBER) ?? [];
  return numbers.flatMap((number) => offered[Number(number) - 1] ?? []);
}
