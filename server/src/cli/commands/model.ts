import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { defineMessages } from '../../engine/text/message';
import { reasonOf } from '../../host/refusal';
import { hubAt, inMegabytes, termsOf } from '../../host/local/hub';
import { modelFolder } from '../../host/local/installed';
import { EXIT } from '../exit-code';
import { Progress } from '../output/progress';
import { inWords, note, tell } from '../terminal';

const say = defineMessages('cli/model', {
  about: { en: 'manage the model of the "local" tier', zh: '管理“local”层级的模型' },
  install: { en: 'download the model, once', zh: '下载模型（只需一次）' },
  from: { en: 'take the published files from this folder instead', zh: '改从此文件夹读取已发布的文件' },
  mirror: {
    en: 'download from this mirror (default: HF_ENDPOINT, or the hub)',
    zh: '从此镜像下载（默认：HF_ENDPOINT 或模型站）',
  },
  status: { en: 'say whether the model is installed and whole', zh: '显示模型是否已安装且完好' },
  remove: { en: 'delete the model and its cached answers', zh: '删除模型及其缓存的结果' },
  downloading: {
    en: 'Downloading {megabytes} MB from {host}, under the licence {licence}. No text of yours is sent.',
    zh: '正在从 {host} 下载 {megabytes} MB，许可证为 {licence}。不会发送你的任何文本。',
  },
  installed: {
    en: 'The model is installed in {folder}. Checks run at the "local" tier.',
    zh: '模型已安装在 {folder}。检查将以“local”层级运行。',
  },
  missing: {
    en: 'The model is not installed, so checks run at the "rules" tier. "plumbline model install" installs it.',
    zh: '模型尚未安装，因此检查以“rules”层级运行。可运行“plumbline model install”进行安装。',
  },
  damaged: {
    en: 'The model in {folder} is damaged. "plumbline model install" mends it.',
    zh: '{folder} 中的模型已损坏。可运行“plumbline model install”进行修复。',
  },
  removed: {
    en: 'The model was removed. Checks run at the "rules" tier.',
    zh: '已删除模型。检查将以“rules”层级运行。',
  },
  cancelled: { en: 'Cancelled. Nothing was installed.', zh: '已取消，未安装任何内容。' },
});

export function modelCommand(program: Command): void {
  const model = program.command('model').description(inWords(say.about()));
  model
    .command('install')
    .description(inWords(say.install()))
    .addOption(new Option('--from <folder>', inWords(say.from())).conflicts('mirror'))
    .option('--mirror <url>', inWords(say.mirror()))
    .action(installModel);
  model.command('status').description(inWords(say.status())).action(showStatus);
  model.command('remove').description(inWords(say.remove())).action(removeModel);
}

const installer = () => import('../../host/local/install');

async function installModel(options: { from?: string; mirror?: string }): Promise<void> {
  const { install, stateOf } = await installer();
  const from = options.from === undefined ? hubAt(options.mirror) : resolve(options.from);
  const folder = modelFolder();
  if ((await stateOf(folder)) === 'installed') return tell(say.installed({ folder }));
  if (from instanceof URL) note(say.downloading(termsOf(from)));
  const cancel = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => cancel.abort());
  let progress: Progress | undefined;
  const onProgress = (bytes: number, total: number) =>
    (progress ??= new Progress(inMegabytes(total))).show(inMegabytes(bytes), 'MB');
  try {
    await install({ from, signal: cancel.signal, onProgress }).finally(() => progress?.clear());
    await tell(say.installed({ folder }));
  } catch (error) {
    note(cancel.signal.aborted ? say.cancelled() : reasonOf(error, folder));
    process.exitCode = EXIT.incomplete;
  }
}

async function showStatus(): Promise<void> {
  const folder = modelFolder();
  const state = await (await installer()).stateOf(folder);
  await tell(say[state]({ folder }));
  process.exitCode = state === 'installed' ? EXIT.passed : EXIT.failed;
}

async function removeModel(): Promise<void> {
  await tell((await (await installer()).uninstall()) ? say.removed() : say.missing());
}
