import type { Command } from 'commander';
import { defineMessages } from '../../engine/text/message';
import { choice, repeated } from '../options';
import { inWords } from '../terminal';

const say = defineMessages('cli/learn', {
  about: { en: 'propose changes from your recorded decisions', zh: '根据已记录的决定提出更改建议' },
  corpus: { en: 'also learn from these labelled rows; may be repeated', zh: '同时从这些标注语料中学习；可重复使用' },
  format: { en: 'the form of the output (default: text)', zh: '输出格式（默认：text）' },
  accept: { en: 'write proposals to plumbline.json', zh: '把建议写入 plumbline.json' },
  undo: { en: 'take an accepted change back (default: the latest)', zh: '撤销已接受的更改（默认：最近一项）' },
  records: { en: 'show the records', zh: '查看记录' },
  export: {
    en: 'write the preference pairs, for DPO with TRL or OpenAI',
    zh: '导出偏好对，供 TRL 或 OpenAI 做 DPO 训练',
  },
  target: { en: 'trl or openai', zh: 'trl 或 openai' },
  correct: { en: 'say that a finding is a false alarm, and suppress it', zh: '认定某个问题是误报，并将其忽略' },
  wrong: { en: 'say that words which passed the check are wrong', zh: '认定通过检查的文字其实有误' },
  place: { en: 'as FILE:LINE or FILE:LINE:COLUMN', zh: '写作 文件:行 或 文件:行:列' },
  source: { en: 'a further source, as for check; may be repeated', zh: '附加来源，同 check；可重复使用' },
  words: { en: 'the wrong words, if not the whole sentence', zh: '有误的文字（若非整句）' },
  instead: { en: 'the right words; they are written to the file', zh: '正确的文字，将写入文件' },
  on: { en: 'turn recording on', zh: '开启记录' },
  off: { en: 'turn recording off', zh: '关闭记录' },
});

export interface LearnOptions {
  readonly corpus?: string[];
  readonly format?: 'text' | 'json';
}

export interface MarkOptions {
  readonly source?: string[];
  readonly words?: string;
  readonly instead?: string;
}

const learning = () => import('../learning/learn');
const marks = () => import('../learning/marks');

export function learnCommand(program: Command): void {
  const learn = program
    .command('learn')
    .description(inWords(say.about()))
    .option('--corpus <file>', inWords(say.corpus()), repeated)
    .addOption(choice('--format', ['text', 'json'], say.format()))
    .action(async (options: LearnOptions) => (await learning()).propose(options));
  const command = (usage: string, about: keyof typeof say) => learn.command(usage).description(inWords(say[about]()));
  const marking = (name: 'correct' | 'wrong') =>
    command(name, name)
      .argument('<place>', inWords(say.place()))
      .option('--source <file>', inWords(say.source()), repeated);

  command('accept <ids...>', 'accept').action(async (ids: string[]) => (await learning()).accept(ids));
  command('undo [id]', 'undo').action(async (id?: string) => (await learning()).undo(id));
  command('records', 'records').action(async () => (await learning()).showRecords(learn.opts<LearnOptions>()));
  command('export', 'export')
    .argument('<format>', inWords(say.target()))
    .action(async (format: string) => (await learning()).exportPairs(format));
  marking('correct').action(async (place: string, options: MarkOptions) => (await marks()).markCorrect(place, options));
  marking('wrong')
    .option('--words <text>', inWords(say.words()))
    .option('--instead <text>', inWords(say.instead()))
    .action(async (place: string, options: MarkOptions) => (await marks()).markWrong(place, options));
  for (const state of ['on', 'off'] as const)
    command(state, state).action(async () => (await learning()).setRecording(state === 'on'));
}
