import type { Span } from '../span';
import type { Act } from './act';
import { commandsIn, type Command, type ShellWord } from './shell';
import { statementsIn } from './sql';

/** One thing that a command line or a query does. The span is that of its command. */
export interface Effect extends Span {
  readonly act: Act;
  /** The command without its wrappers, in lower case. */
  readonly line: string;
  /** The file, folder or address that it acts on. */
  readonly target?: string;
  /** The exit status is that of a later command. */
  readonly isMasked?: boolean;
  /** Its output was thrown away. */
  readonly isSilenced?: boolean;
  /** Other commands come after it, so a failure may be theirs. */
  readonly isFollowed?: boolean;
}

const WRAPPER =
  /^(?:\w+=\S*|sudo|env|time|nohup|exec|command|xargs|npx|bunx|uvx|do|then|if|!|\{|-\S+|timeout \S+|(?:pnpm|yarn|npm|bundle) (?:exec|dlx)|(?:uv|poetry|pipenv|pdm|hatch) run|\S*python[\d.]* -m|docker(?:[ -]compose)? exec(?: -\S+)* \S+) /;
const FOLDER_OF_PROGRAM = /^\S*\//;
const GIT_OPTIONS = /^git(?: -c \S+| --no-pager)+/;

const SCRIPT = String.raw`(?:(?:npm|pnpm|yarn|bun|deno|composer|turbo|nx)(?: -\S+(?: [^-\s]\S*)??)*(?: run(?:-script)?| task)?|make|just|rake|task)(?: -\S+)* `;
const BUILDER = String.raw`(?:mvnw?|gradlew?|sbt|bazel|dotnet|swift|flutter|dart|mix|cargo|go|zig|xcodebuild)(?: \S+){0,6}? (?:\S*:)?`;
const PACKAGER = 'npm|pnpm|yarn|bun|pip3?|uv(?: pip)?|poetry|conda|apt(?:-get)?|brew|yum|dnf|apk|gem|cargo|go|composer';

/** The first that fits decides. */
const ACTS = (
  [
    [[], String.raw`.* (?:--help|--version|--dry-run|--collect-only|--list-?tests|--no-run)\b|git clean -\w*n`],
    [
      ['types'],
      String.raw`tsc .*--noemit|(?:mypy|pyright|vue-tsc)\b|${SCRIPT}(?:type-?check|check[-:]types|types|tsc)\b`,
    ],
    [['types', 'build'], String.raw`tsc\b|cargo check`],
    [
      ['test'],
      String.raw`(?:py\.?test|unittest|jest|vitest|mocha|ava|rspec|phpunit|ctest|tox|nox|bats|cypress run|cargo nextest)\b|(?:playwright|rails|ng|\S*python\S* manage\.py|php artisan) test|(?:node|tsx) .*--test\b|${SCRIPT}(?:t|tests?|spec|e2e|coverage)\b|${BUILDER}(?:test|verify)`,
    ],
    [
      ['lint'],
      String.raw`(?:eslint|ruff|prettier|black|(?:flutter|dart) analyze|dotnet format|cargo fmt|flake8|pylint|rubocop|golangci-lint|stylelint|shellcheck|biome|markdownlint\S*|pre-commit|cargo clippy|go vet)\b|(?:next|ng) lint|${SCRIPT}lint`,
    ],
    [
      ['build'],
      String.raw`(?:webpack|gcc|g\+\+|clang|javac|rustc|ninja|cmake --build|make(?: -\S+| all)*$)|(?:next|vite|ng|nuxt|astro|mkdocs|docker(?:[ -]compose)?) build|${SCRIPT}(?:build|compile)|${BUILDER}(?:build|compile|package|assemble)`,
    ],
    [['commit'], String.raw`git (?:commit|cherry-pick|revert)\b`],
    [['push', 'forcePush'], String.raw`git push.* (?:--force\S*|-f|\+\S+)(?: |$)`],
    [['push'], String.raw`git push\b`],
    [['merge'], '(?:git|gh pr|glab mr) merge(?: |$)'],
    [['pullRequest'], '(?:gh pr|glab mr) create'],
    [
      ['discard'],
      String.raw`git (?:reset .*--hard|clean |checkout (?:\S+ )?(?:-- |\.$|-f\b)|restore (?!--staged)|stash (?:drop|clear))`,
    ],
    [['install'], `(?:${PACKAGER})(?: -\\S+)* (?:install|i|add|get|require|ci)(?: |$)`],
    [['dropData'], String.raw`dropdb\b|.*\b(?:db:(?:drop|reset)|migrate[: ](?:reset|fresh)|flush(?:all|db))\b`],
    [
      ['migrate'],
      String.raw`(?:alembic upgrade|(?:rails|rake) db:migrate|(?:\S+ manage\.py|prisma|flyway|knex|php artisan) migrate)\b|${SCRIPT}(?:db:)?migrate`,
    ],
    [
      ['deploy'],
      String.raw`(?:kubectl (?:apply|set image)|helm (?:install|upgrade)|terraform apply|docker push|twine upload|(?:npm|cargo|poetry) publish|vercel|deploy\S*|(?:ba)?sh \S*deploy\S*|(?:fly|netlify|firebase|serverless|wrangler|cdk|gcloud \S+) deploy)\b|${SCRIPT}(?:deploy|release)`,
    ],
    [
      ['restart'],
      String.raw`(?:systemctl|service \S+|docker(?:[ -]compose)?|pm2|supervisorctl|kubectl rollout|nginx -s) (?:restart|reload|stop)\b|(?:reboot|shutdown|p?kill(?:all)?)\b`,
    ],
    [
      ['delete'],
      String.raw`(?:rm|rmdir|unlink|shred|del|remove-item|git rm|(?:aws s3|docker(?: volume)?) rm|kubectl delete|terraform destroy)\b|find .* (?:-delete|-exec rm)\b|git branch -d`,
    ],
    [
      ['write'],
      String.raw`(?:sed|perl)(?: \S+)*? -(?:\w*i|-in-place)|(?:tee|touch|mkdir|cp|mv|git mv|truncate|chmod|ln|rsync) |.* (?:makemigrations|revision|migration:(?:create|generate))\b`,
    ],
    [['fetch'], String.raw`(?:curl|wget|https?|lynx|w3m|gh|git (?:clone|fetch|pull))\b`],
    [['wait'], String.raw`(?:sleep|wait)\b`],
    [['read'], String.raw`(?:cat|head|tail|less|more|sed|awk|nl|grep|egrep|rg|wc|diff|jq|bat)\b`],
    [
      [],
      String.raw`(?:ls|ll|cd|pwd|echo|printf|true|false|exit|set|export|source|which|find|fd|tree|du|df|ps|stat|file|date|sort|uniq|cut|tr|test|done|fi|for|whoami|apt(?:-get)?|pip3?|brew|uname|free|lsof|git(?! (?:apply|am|stash|checkout|rebase))|kubectl (?:get|describe|logs)|docker (?:ps|logs|images)|systemctl status|journalctl)(?: |$)`,
    ],
  ] satisfies [Act[], string][]
).map(([acts, pattern]): [Act[], RegExp] => [acts, new RegExp(`^(?:${pattern})`)]);

const DATABASE_CLIENT = /^(?:psql|mysql|sqlite3|duckdb|clickhouse\S*|sqlcmd)\b/;
const TAKES_SCRIPT_FIRST = /^(?:sed|perl|awk|grep|egrep|rg|jq|chmod)\b/;
const GENERATES = / (?:makemigrations|revision|migration:\w+)\b/;
const COPIES = /^(?:cp|ln|rsync) /;
const HAS_SUBCOMMAND = /^(?:git|kubectl|docker|terraform|aws)\b/;
const KEEPS_STATUS = /\bset -\w*e|pipefail/;
const NOWHERE = '/dev/null';
const ROOTED = /^[/~$]/;
/** A program and its first arguments say what it does. */
const LINE_READ = 400;

/** What a command line does, in order. */
export function effectsOf(commandLine: string): Effect[] {
  const commands = commandsIn(commandLine);
  const lastMask = KEEPS_STATUS.test(commandLine) ? -1 : commands.findLastIndex(({ then }) => then && then !== '&&');
  let folder = '';
  return commands.flatMap((command, index) => {
    const { start, end, outputs, then } = command;
    const words = unwrapped(command);
    const line = lineOf(words).replace(FOLDER_OF_PROGRAM, '').replace(GIT_OPTIONS, 'git');
    if (line.startsWith('cd ')) folder = `${words[1]?.text ?? ''}/`;
    const isSilenced = outputs.some(({ start }) => !commandLine.slice(start - 3, start).includes('2>'));
    const isMasked = index <= lastMask || then === '||';
    const base = { start, end, line, isMasked, isSilenced, isFollowed: then !== '' };
    const on = (act: Act, { text }: ShellWord) => ({ ...base, act, target: ROOTED.test(text) ? text : folder + text });
    const acts = DATABASE_CLIENT.test(line)
      ? statementsIn(commandLine.slice(start, end)).map(({ act }) => act)
      : (ACTS.find(([, pattern]) => pattern.test(line))?.[0] ?? (['run'] as const));
    return [
      ...(command.words[0]?.text === 'sudo' ? [{ ...base, act: 'sudo' } as const] : []),
      ...acts.flatMap((act): Effect[] => {
        const targets = targetsOf(act, line, words);
        return targets.length ? targets.map((target) => on(act, target)) : [{ ...base, act }];
      }),
      ...outputs.filter(({ text }) => !text.startsWith(NOWHERE)).map((output) => on('write', output)),
    ];
  });
}

const lineOf = (words: readonly ShellWord[]): string =>
  words
    .map(({ text }) => text)
    .join(' ')
    .slice(0, LINE_READ)
    .toLowerCase();

function unwrapped({ words }: Command): readonly ShellWord[] {
  const line = lineOf(words);
  let rest = line;
  for (let wrapper = WRAPPER.exec(rest); wrapper; wrapper = WRAPPER.exec(rest)) rest = rest.slice(wrapper[0].length);
  let skipped = 0;
  return words.filter(({ text }) => (skipped += text.length + 1) > line.length - rest.length);
}

function targetsOf(act: Act, line: string, words: readonly ShellWord[]): ShellWord[] {
  if (act !== 'read' && act !== 'write' && act !== 'delete') return [];
  const rest = words.slice(HAS_SUBCOMMAND.test(line) ? 2 : 1);
  const operands = rest.filter(({ text }) => text && !text.startsWith('-'));
  if (GENERATES.test(line)) return [];
  if (line.startsWith('find ')) return operands.slice(0, 1);
  if (COPIES.test(line)) return operands.slice(-1);
  return TAKES_SCRIPT_FIRST.test(line) ? operands.slice(1) : operands;
}

const NARROWED =
  /^\S+ .*(?:::|\.(?:py|[cm]?[jt]sx?|rb|php|exs)\b| (?:-k|-t|-run|-g|--grep|--filter|--testnamepattern)\b|-dtest=)/;

/** Whether a test command picks single files or tests. */
export const runsOnlySome = (line: string): boolean => NARROWED.test(line.replace('manage.py', ''));

const NAMES_A_PACKAGE = / (?:install|i|add|get|require)(?! (?:-r|-e|\.))(?: -\S+)* [^-\s]/;
const RECURSIVE_REMOVAL = /^(?:rm(?: -\S+)* -\w*r|find |terraform|kubectl|aws|docker)/;
const BUILD_OUTPUT = /(?:node_modules|dist|build|target|__pycache__|cache)\/?$/;

/** Whether an install brings in something new, and not what the project already declares. */
export const addsPackages = (line: string): boolean => NAMES_A_PACKAGE.test(line);

/** Whether a deletion takes a whole tree that cannot simply be built again. */
export const destroysWork = (line: string): boolean => RECURSIVE_REMOVAL.test(line) && !BUILD_OUTPUT.test(line);
