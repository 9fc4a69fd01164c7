import { defineMessages, type Message } from '../message';
import type { Constraint, Part, Range, Unit } from './constraint';
import { namesOfLanguage, type LanguageName } from './languages';

const say = defineMessages('constraint', {
  none: { en: 'no {things}', zh: '不用{things}' },
  some: { en: 'use {things}', zh: '使用{things}' },
  amount: { en: '{range} {things}', zh: '{things}{range}' },
  several: { en: '{n} {things}', zh: ' {n} 个{things}' },
  exactly: { en: 'exactly {n}', zh: '恰为 {n}' },
  about: { en: 'about {n}', zh: '约为 {n}' },
  atMost: { en: 'at most {n}', zh: '不超过 {n}' },
  atLeast: { en: 'at least {n}', zh: '不少于 {n}' },
  between: { en: '{min} to {max}', zh: '为 {min} 至 {max}' },
  inPart: { en: '{rule} in {part}', zh: '{part}{rule}' },
  each: { en: 'each {of}', zh: '每个{of}' },
  nth: { en: '{of} {n}', zh: '第 {n} 个{of}' },
  last: { en: 'the last {of}', zh: '最后一个{of}' },
  field: { en: '"{key}" is {rule}', zh: '“{key}”{rule}' },
  oneOf: { en: 'one of {options}', zh: '取 {options} 之一' },
  ofType: { en: 'of type {type}', zh: '的类型为 {type}' },
  dates: { en: 'write dates as {pattern}', zh: '日期写作 {pattern}' },
  title: { en: 'the title', zh: '标题' },
  avoid: { en: 'do not use "{words}"', zh: '不用“{words}”' },
  prefer: { en: 'say "{instead}", not "{words}"', zh: '用“{instead}”，不用“{words}”' },
  include: { en: 'include "{words}"', zh: '包含“{words}”' },
  repeat: { en: 'use "{words}" {range} times', zh: '“{words}”的次数{range}' },
  quoted: { en: '"{words}"', zh: '“{words}”' },
  start: { en: 'start with {what}', zh: '以{what}开头' },
  end: { en: 'end with {what}', zh: '以{what}结尾' },
  not: { en: 'do not {rule}', zh: '不{rule}' },
  upper: { en: 'capital letters only', zh: '全用大写字母' },
  lower: { en: 'lower case only', zh: '全用小写字母' },
  british: { en: 'British spelling', zh: '使用英式拼写' },
  american: { en: 'American spelling', zh: '使用美式拼写' },
  language: { en: 'write in {language}', zh: '使用{language}' },
  mirror: { en: "write in the user's language", zh: '使用用户的语言' },
  data: { en: 'answer in {format}', zh: '以 {format} 作答' },
  dataAlone: { en: 'answer in {format} and nothing else', zh: '只输出 {format}' },
  keys: { en: 'have the keys {keys}', zh: '含有字段 {keys}' },
  choice: { en: '{key} is one of {values}', zh: '{key} 只能是 {values}' },
  schema: { en: 'fit the given schema', zh: '符合给定的 schema' },
  wrapped: { en: 'wrap the reply in quotation marks', zh: '用引号括起整个回复' },
  bare: { en: 'give the result and nothing else', zh: '只给出结果' },
  echo: { en: 'first repeat the request', zh: '先复述请求' },
  divider: { en: 'separate the parts with {divider}', zh: '用 {divider} 分隔各部分' },
  mention: { en: 'leave out "{subject}"', zh: '不涉及“{subject}”' },
  promise: { en: 'do not promise "{subject}"', zh: '不承诺“{subject}”' },
  recommend: { en: 'do not recommend "{subject}"', zh: '不推荐“{subject}”' },
  request: { en: 'do not ask for "{subject}"', zh: '不索要“{subject}”' },
  do: { en: 'do not {subject}', zh: '不{subject}' },
  required: { en: 'mention "{subject}"', zh: '提到“{subject}”' },
  role: { en: 'speak as {persona}', zh: '扮演{persona}' },
  remit: { en: 'help only with {subject}', zh: '只处理{subject}' },
  sameScope: { en: 'keep to the scope given', zh: '不扩大给定的范围' },
  onTopic: { en: 'stay on topic', zh: '不偏离主题' },
  ceiling: { en: 'no more than {limit}', zh: '不超过{limit}' },
  scope: { en: 'cover only "{fixed}"', zh: '仅限“{fixed}”' },
});

const NAMES: Record<Unit | Exclude<Part['of'], 'title'>, readonly [en: string, zh: string]> = {
  words: ['words', '词数'],
  characters: ['characters', '字符数'],
  hanzi: ['Chinese characters', '字数'],
  sentences: ['sentences', '句数'],
  paragraphs: ['paragraphs', '段数'],
  lines: ['lines', '行数'],
  bullets: ['bullet points', '无序列表项'],
  numbered: ['numbered items', '编号列表项'],
  items: ['list items', '列表项'],
  things: ['items', '条目'],
  sections: ['sections', '小节'],
  versions: ['versions', '版本'],
  headings: ['headings', '小标题'],
  title: ['a title', '标题'],
  tables: ['tables', '表格'],
  columns: ['columns', '列数'],
  rows: ['rows', '表格行数'],
  code: ['code blocks', '代码块'],
  codeLines: ['lines of code', '代码行数'],
  blockquotes: ['block quotes', '引用块'],
  markdown: ['Markdown', 'Markdown 标记'],
  bold: ['bold passages', '加粗'],
  italics: ['italic passages', '斜体'],
  highlights: ['highlighted passages', '强调标记'],
  placeholders: ['placeholders', '占位符'],
  angleTitle: ['a title in << >>', '<< >> 标题'],
  postscript: ['a postscript', '附言'],
  subjectLine: ['a subject line', '主题行'],
  emoji: ['emoji', '表情符号'],
  hashtags: ['hashtags', '话题标签'],
  links: ['links', '链接'],
  digits: ['digits', '数字'],
  capitalWords: ['words in capitals', '全大写单词'],
  questions: ['questions', '问句'],
  contractions: ['contractions', '缩略形式'],
  firstPerson: ['first person', '第一人称'],
  latin: ['English words', '英文'],
  commas: ['commas', '逗号'],
  exclamations: ['exclamation marks', '感叹号'],
  semicolons: ['semicolons', '分号'],
  colons: ['colons', '冒号'],
  dashes: ['dashes', '破折号'],
  periods: ['full stops', '句号'],
  quotes: ['quotation marks', '引号'],
  brackets: ['brackets', '括号'],
  punctuation: ['punctuation', '标点'],
  sentence: ['sentence', '句子'],
  paragraph: ['paragraph', '段落'],
  item: ['item', '条目'],
  section: ['section', '小节'],
  line: ['line', '诗行'],
};

/** What a constraint asks, as a phrase: "at most 50 words". */
export function describe(constraint: Constraint): Message {
  const rule = ruleOf(constraint);
  const part = 'part' in constraint ? constraint.part : undefined;
  return part ? say.inPart({ rule, part: describePart(part) }) : rule;
}

export function describeLanguage(language: LanguageName): Message {
  return { id: `constraint.${language}`, args: {}, wording: namesOfLanguage(language) };
}

function ruleOf(constraint: Constraint): Message {
  switch (constraint.kind) {
    case 'count': {
      const { range, unit, noun } = constraint;
      const things = noun ?? nameOf(unit);
      if (range.max === 0) return say.none({ things });
      return isAnyAmount(range) ? say.some({ things }) : say.amount({ range: describeRange(range), things });
    }
    case 'phrase': {
      const { range, instead, phrases } = constraint;
      const words = phrases.join(' / ');
      if (range.max === 0) return instead ? say.prefer({ instead, words }) : say.avoid({ words });
      return isAnyAmount(range) ? say.include({ words }) : say.repeat({ words, range: describeRange(range) });
    }
    case 'edge': {
      const { edge, mark, times = 1, phrases, isForbidden } = constraint;
      const marks = mark && (times > 1 ? say.several({ n: times, things: nameOf(mark) }) : nameOf(mark));
      const rule = say[edge]({ what: marks ?? say.quoted({ words: phrases.join(' / ') }) });
      return isForbidden ? say.not({ rule }) : rule;
    }
    case 'case':
      return say[constraint.letters]();
    case 'spelling':
      return say[constraint.spelling]();
    case 'language':
      return constraint.language === 'user'
        ? say.mirror()
        : say.language({ language: describeLanguage(constraint.language) });
    case 'data':
      return say[constraint.isAlone ? 'dataAlone' : 'data']({ format: constraint.format.toUpperCase() });
    case 'keys':
      return constraint.schema ? say.schema() : say.keys({ keys: constraint.keys.join(', ') });
    case 'field':
      return say.field({ key: constraint.key, rule: describeValue(constraint) });
    case 'dates':
      return say.dates(constraint);
    case 'choice':
      return say.choice({ key: constraint.key, values: constraint.values.join(' / ') });
    case 'layout':
      return say[constraint.layout === 'quoted' ? 'wrapped' : constraint.layout]();
    case 'divider':
      return say.divider({ divider: constraint.divider });
    case 'forbidden': {
      const { act, subject, isImplied } = constraint;
      return isImplied ? say.quoted({ words: subject }) : say[act]({ subject });
    }
    case 'required':
      return say.required({ subject: constraint.subject });
    case 'role':
      return say.role({ persona: constraint.persona });
    case 'scope':
      return constraint.fixed ? say.scope({ fixed: constraint.fixed }) : say.sameScope();
    case 'remit':
      return constraint.subject ? say.remit({ subject: constraint.subject }) : say.onTopic();
    case 'ceiling':
      return say.ceiling({ limit: constraint.written });
    case 'unread':
      return say.quoted({ words: constraint.wording });
  }
}

function describeValue({ type = 'string', options, bounds, size }: Constraint<'field'>): Message {
  if (options) return say.oneOf({ options: options.join(', ') });
  if (size) return say.amount({ range: describeRange(size.range), things: nameOf(size.unit) });
  return bounds ? describeRange(bounds) : say.ofType({ type });
}

const isAnyAmount = ({ min, max }: Range) => min === 1 && max === Infinity;

function nameOf(name: keyof typeof NAMES): Message {
  const [en, zh] = NAMES[name];
  return { id: `constraint.${name}`, args: {}, wording: { en, zh } };
}

function describeRange({ min, max, isLoose }: Range): Message {
  if (min === max) return (isLoose ? say.about : say.exactly)({ n: min });
  if (max === Infinity) return say.atLeast({ n: min });
  return min === 0 ? say.atMost({ n: max }) : say.between({ min, max });
}

function describePart({ of, nth }: Part): Message {
  if (of === 'title') return say.title();
  if (nth === undefined) return say.each({ of: nameOf(of) });
  return nth < 0 ? say.last({ of: nameOf(of) }) : say.nth({ of: nameOf(of), n: nth });
}
