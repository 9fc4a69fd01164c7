import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { defineMessages } from '../engine/text/message';
import { reasonOf } from '../host/refusal';
import { EXIT } from './exit-code';
import { arrangeHelp, termOf } from './help';
import { asText, inWords } from './terminal';

const say = defineMessages('cli', {
  about: {
    en: 'Checks LLM-written text against its evidence, its own reasoning and its instructions.',
    zh: '依据证据、自身推理和所给指令，检查大模型撰写的文本。',
  },
  help: { en: 'show help', zh: '显示帮助' },
  version: { en: 'show the version', zh: '显示版本' },
  hint: { en: 'Run "plumbline {command}--help" for usage.', zh: '运行“plumbline {command}--help”查看用法。' },
});

const titles = defineMessages('cli/title', {
  'Usage:': { en: 'Usage:', zh: '用法：' },
  'Arguments:': { en: 'Arguments:', zh: '参数：' },
  'Options:': { en: 'Options:', zh: '选项：' },
  'Commands:': { en: 'Commands:', zh: '命令：' },
});

/** By Commander's error codes. It words them in English only. */
const mistakes = defineMessages('cli/usage', {
  'commander.unknownOption': { en: 'There is no option {subject}.', zh: '没有 {subject} 这个选项。' },
  'commander.unknownCommand': { en: 'There is no command {subject}.', zh: '没有 {subject} 这个命令。' },
  'commander.optionMissingArgument': { en: '{subject} needs a value.', zh: '{subject} 缺少取值。' },
  'commander.missingArgument': { en: 'The argument <{subject}> is missing.', zh: '缺少参数 <{subject}>。' },
  'commander.excessArguments': {
    en: 'There are too many arguments for "{subject}". A path with spaces needs quotation marks.',
    zh: '“{subject}”的参数过多。含空格的路径需要加引号。',
  },
  'commander.conflictingOption': {
    en: '{subject} does not go with {other}.',
    zh: '{subject} 不能与 {other} 同时使用。',
  },
  suggestion: { en: 'Did you mean {subject}?', zh: '是否想输入 {subject}？' },
});

const QUOTED = /'([^']*)'/g;
const SUGGESTED = /\(Did you mean (.*)\?\)/;

/** Runs the command that the arguments name. A command sets `process.exitCode`, or throws a Refusal. */
export async function run(commands: readonly ((program: Command) => void)[]): Promise<void> {
  const program = new Command('plumbline')
    .description(inWords(say.about()))
    .version(version, '-V, --version', inWords(say.version()))
    .helpOption('-h, --help', inWords(say.help()))
    .helpCommand('help [command]', inWords(say.help()))
    .configureHelp({
      subcommandTerm: termOf,
      styleTitle: (title) => (hasKey(titles, title) ? inWords(titles[title]()) : title),
    })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  for (const define of commands) define(program);
  arrangeHelp(program);

  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    process.exitCode = EXIT.incomplete;
    if (error instanceof CommanderError && error.code === 'commander.help') return;
    const command = program.commands.find((known) => known.name() === program.args[0]);
    const reason = error instanceof CommanderError ? mistakeOf(error) : inWords(reasonOf(error, 'plumbline'));
    console.error(`${asText(reason)}\n${inWords(say.hint({ command: command ? `${command.name()} ` : '' }))}`);
  }
}

function mistakeOf({ code, message }: CommanderError): string {
  if (!hasKey(mistakes, code)) return message;
  const suggested = SUGGESTED.exec(message)?.[1];
  const [subject = '', other = ''] = Array.from(message.matchAll(QUOTED), ([, quoted]) => quoted);
  const mistake = inWords(mistakes[code]({ subject, other }));
  return suggested ? `${mistake} ${inWords(mistakes.suggestion({ subject: suggested }))}` : mistake;
}

const hasKey = <T extends object>(record: T, key: PropertyKey): key is keyof T => key in record;
