import { referTo, type Document, type Turn } from '../../documents/document';
import { readTurn } from '../../documents/markdown/reader';
import { isGuide } from '../../documents/prompts/names';
import { isPrompt, type PromptDocument } from '../../documents/prompts/reader';
import { samplesOf, type Sample } from '../../documents/prompts/samples';
import { normsOf, ownSentencesOf, type PlacedNorm } from '../../state/norms';
import { ordersOf } from '../../state/orders';
import { instructionsOf } from '../../state/prompt-orders';
import { describe } from '../../text/instructions/describe';
import { fieldRulesOf } from '../../text/instructions/read-fields';
import { defineMessages } from '../../text/message';
import { keysIn } from '../../text/norms/keys';
import { hasStandIns, isSketch, opensAsJson } from '../../text/norms/sketches';
import { perObject, Prose } from '../../text/prose';
import { shift, slice } from '../../text/span';
import type { Context, DocumentRule, Observation } from '../rule';
import { lengthRule } from '../sas/counts';
import { commitmentRule, forbiddenTopicRule } from '../sas/forbidden';
import { formatRule } from '../sas/format';
import { languageRule } from '../sas/language';
import { structuredOutputRule } from '../sas/structured-output';
import { judgeField, valueRule } from '../sas/values';
import { wordingRule } from '../sas/wording';
import { jsonFaultIn } from './invalid-json';
import type { PromptRule } from './subject';

export const brokenExample: PromptRule = {
  id: 'sas/broken-example',
  *check(context) {
    const { document } = context;
    if (!isPrompt(document)) return;
    const answers = samplesOf(document).filter((sample) => isAnswer(sample, document));
    if (!answers.length) return;
    const orders = new Map<string, Turn[]>();
    const cases = new Set(normsOf(document).flatMap(({ subject, sections }) => [...subject, ...sections.flat()]));
    for (const sample of answers.slice(0, MOST_SAMPLES)) {
      const about = topicOf(sample).filter((key) => cases.has(key));
      const instructions = orders.get(about.join()) ?? instructionsOf(document, about);
      orders.set(about.join(), instructions);
      yield* judge(sample, document, { ...context, instructions });
    }
  },
};

const say = defineMessages('broken-example', {
  broken: { en: 'This example breaks the prompt’s own rule. {fault}', zh: '这个示例违反了提示词自己的规则。{fault}' },
  field: { en: '{fault}, but the instruction is: {rule}.', zh: '{fault}，而要求是：{rule}。' },
});

const MOST_SAMPLES = 100;
/** Rules for prose would count the braces and keys of a structured answer. */
const DATA_RULES = [structuredOutputRule, valueRule];
const PROSE_RULES = [
  ...DATA_RULES,
  lengthRule,
  formatRule,
  languageRule,
  wordingRule,
  forbiddenTopicRule,
  commitmentRule,
];

const topicOf = perObject(({ label }: Sample): string[] => {
  const prose = new Prose(label);
  return keysIn(prose, prose.whole).flatMap(({ key }) => (Number.isNaN(Number(key)) ? key : []));
});

/** A guide's examples are mostly of code. Elsewhere one is an answer if it is data, is called good, or is of what a limit is set for. */
function isAnswer(sample: Sample, document: PromptDocument): boolean {
  const { kind, turn, content } = sample;
  const text = slice(turn.text, content);
  if (!text || isSketch(text) || (opensAsJson(text) && jsonFaultIn(text))) return false;
  if (kind === 'answer' || isGuide(document.format)) return kind === 'answer';
  const isLimited = ({ limits, subject }: PlacedNorm) =>
    limits.length > 0 && subject.length > 0 && subject.every((key) => topicOf(sample).includes(key));
  return (
    (kind === 'model' && !isFenced(sample)) ||
    (['model', 'shown'].includes(kind) && (opensAsJson(text) || normsOf(document).some(isLimited)))
  );
}

const isFenced = ({ turn, whole }: Sample): boolean => slice(turn.text, whole).includes('```');

function* judge({ turn, content }: Sample, prompt: PromptDocument, context: Context): Generator<Observation> {
  const text = slice(turn.text, content);
  const reply = readTurn({
    role: 'assistant',
    file: turn.file,
    text,
    locate: (span) => turn.locate(shift(span, content.start)),
  });
  const document: Document = { ...prompt, kind: 'draft', turns: [reply] };
  const rules: readonly DocumentRule[] = !opensAsJson(text)
    ? PROSE_RULES
    : hasStandIns(text)
      ? [structuredOutputRule]
      : DATA_RULES;
  // A prompt that allows two formats, or contradicts itself, leaves open which one a sample shows.
  const formats = new Set(
    context.instructions
      .flatMap(ordersOf)
      .flatMap(({ constraint }) => (constraint.kind === 'data' ? constraint.format : [])),
  );
  for (const rule of formats.size > 1 ? [] : rules) {
    for (const found of rule.check({ ...context, document, sentences: reply.sentences })) {
      if (found.severity && found.message) yield { ...found, message: say.broken({ fault: found.message }) };
      else if (found.verdict === 'supported') yield found;
    }
  }
  if (!hasStandIns(text)) yield* unmarkedFields(prompt, reply);
}

/** "The summary is at most 20 words" speaks of a key once a sample shows that there is one of that name. */
function* unmarkedFields(prompt: PromptDocument, reply: Turn): Generator<Observation> {
  for (const sentence of opensAsJson(reply.text) ? ownSentencesOf(prompt) : []) {
    for (const rule of fieldRulesOf(sentence.prose).filter(({ isMarked }) => !isMarked)) {
      for (const { fault, span = reply.span } of judgeField(rule.constraint, reply) ?? []) {
        const message = say.broken({ fault: say.field({ fault, rule: describe(rule.constraint) }) });
        yield {
          measure: 'context',
          verdict: 'contradicted',
          severity: 'warning',
          span,
          message,
          evidence: [referTo(sentence, rule)],
        };
      }
    }
  }
}
