/** The ways in which a reply does other work than was asked. `request` is the sentence that asks. */
import type { Turn } from '../../documents/document';
import { keysOfTurn, languageOfTurn } from '../../state/conditions';
import { instructionOf, says } from '../../state/orders';
import type { Binding } from '../../state/preferences';
import { fieldsOf, TELLING_WORDS } from '../../state/task';
import { describeLanguage } from '../../text/instructions/describe';
import { DIALOGUE, genresIn } from '../../text/instructions/dialogue';
import { isIn, LANGUAGE_NAMES, tongueOf } from '../../text/instructions/languages';
import { isTitleLine, looksLikeCode } from '../../text/instructions/layout';
import { marksIn } from '../../text/instructions/marks';
import { instructionWordingOf } from '../../text/instructions/wording';
import { HAN_CHARACTER } from '../../text/language';
import { defineMessages, type Message } from '../../text/message';
import { fold } from '../../text/prose';
import { slice } from '../../text/span';
import { termsIn } from '../../text/terms';
import { topItemsOf } from './pieces';

const say = defineMessages('sas/intent', {
  topic: {
    en: 'This reply is about something else ({words}) than the request: "{request}"',
    zh: '此回复谈的是别的事（{words}），而请求是：“{request}”',
  },
  longer: {
    en: 'This is longer than the text it should shorten. The request was: "{request}"',
    zh: '此回复比原文还长，而请求是：“{request}”',
  },
  advice: {
    en: 'This gives advice on writing, not the text itself. The request was: "{request}"',
    zh: '此回复给的是写作建议而非成文，而请求是：“{request}”',
  },
  language: {
    en: 'Nothing in this reply is in {language}. The request was: "{request}"',
    zh: '此回复中没有{language}，而请求是：“{request}”',
  },
  material: {
    en: 'This has little to do with the text that was given. The request was: "{request}"',
    zh: '此回复与给定的文本几乎无关，而请求是：“{request}”',
  },
  questions: {
    en: 'This reply asks no questions. The request was: "{request}"',
    zh: '此回复没有提出问题，而请求是：“{request}”',
  },
  several: {
    en: 'This reply lists several, not one. The request was: "{request}"',
    zh: '此回复列出了多个，而请求是：“{request}”',
  },
  genre: {
    en: 'This is another kind of text. The request was: "{request}"',
    zh: '此回复是另一种文体，而请求是：“{request}”',
  },
  code: { en: 'This reply holds no code. The request was: "{request}"', zh: '此回复中没有代码，而请求是：“{request}”' },
});

const SHORTEST_MATERIAL = 200;
const SEVERAL = 3;
/** Fewer keys than this tell nothing by their absence. */
const FEWEST_KEYS = 6;
/** The share of a text's keys that its summary, its shortened or its corrected copy, has at the least. */
const SUMMARY_KEEPS = 0.1;
const SHORTER_KEEPS = 0.2;
const COPY_KEEPS = 0.6;

/** Advice for a letter, prose for code, a list for one thing. */
export function otherKind(asking: Turn, reply: Turn, request: string): Message | undefined {
  const opensWith = (cue: typeof DIALOGUE.ADVICE) =>
    reply.sentences.slice(0, 2).some(({ prose }) => cue.test(prose.folded));
  if (says(asking, DIALOGUE.LETTER) && opensWith(DIALOGUE.ADVICE) && !says(asking, DIALOGUE.ABOUT_ADVICE))
    return say.advice({ request });
  if (says(asking, DIALOGUE.CODE) && !looksLikeCode(reply.text)) return say.code({ request });
  const text = fold(request);
  if (
    DIALOGUE.ASKS_QUESTIONS.test(text) &&
    !marksIn(reply.text, 'questions').length &&
    !topItemsOf(reply.blocks).length
  )
    return say.questions({ request });
  if (isOtherGenre(asking, reply, text)) return say.genre({ request });
  const isList = () => topItemsOf(reply.blocks).length >= Math.max(SEVERAL, reply.blocks.length - 1);
  if (DIALOGUE.ASKS_ONE.test(text) && reply.blocks[0]?.kind === 'item' && isList()) return say.several({ request });
  const language = DIALOGUE.TRANSLATES.test(text) && LANGUAGE_NAMES.findAll(text.split(':')[0] ?? text).at(-1);
  const isTarget = language && DIALOGUE.INTO.test(text.slice(0, language.start));
  return isTarget &&
    !looksLikeCode(reply.text) &&
    reply.sentences.every(({ prose }) => isIn(tongueOf(prose), language.value) === false) &&
    !marksIn(reply.text, 'quotes').length
    ? say.language({ language: describeLanguage(language.value), request })
    : undefined;
}

/** A summary or a corrected copy that is not one of the text given. */
export function otherText(asking: Turn, reply: Turn, request: string): Message | undefined {
  const [isSummary, isCopy] = [DIALOGUE.SUMMARY.test(fold(request)), DIALOGUE.KEEPS_WORDS.test(fold(request))];
  if (!isSummary && !isCopy) return undefined;
  const { material, sentences } = instructionOf(asking);
  const given = [
    ...material.map((span) => slice(asking.text, span)),
    ...sentences.flatMap(({ prose }) => instructionWordingOf(prose).quotes.map(({ text }) => text)),
  ].join('\n');
  const isLongEnough = DIALOGUE.SHORTENS.test(fold(request)) ? given.length > 0 : given.length >= SHORTEST_MATERIAL;
  if (isSummary && isLongEnough && reply.text.length > asking.text.length * 1.5) return say.longer({ request });
  const keys = new Set(termsIn(fold(given)).map(({ key }) => key));
  const own = keysOfTurn(reply);
  if (keys.size < FEWEST_KEYS || own.size < FEWEST_KEYS || !isSameLanguage(given, reply)) return undefined;
  const shared = [...own].filter((key) => keys.has(key)).length;
  const isOther = isSummary
    ? shared <= Math.min(own.size, keys.size) * (DIALOGUE.SHORTENS.test(fold(request)) ? SHORTER_KEEPS : SUMMARY_KEEPS)
    : shared < keys.size * COPY_KEEPS && !DIALOGUE.OF_MISTAKES.test(fold(reply.text));
  return isOther ? say.material({ request }) : undefined;
}

/** The reply belongs to another field of life. */
export function otherTopic(
  { reply, prompts, turnsBefore }: Binding,
  asking: Turn,
  request: string,
): Message | undefined {
  const [asked, answered] = [fieldsOf(asking), fieldsOf(reply)];
  if (!asked.size || [...asked.keys()].some((field) => answered.has(field))) return undefined;
  const context = prompts.slice(Math.max(0, turnsBefore - 3), turnsBefore).map(fieldsOf);
  const [, words] =
    [...answered].find(([field, { size }]) => size >= TELLING_WORDS && !context.some((fields) => fields.has(field))) ??
    [];
  const isNamed = [...asked.values()].some((own) => [...own.keys()].some((word) => keysOfTurn(reply).has(word)));
  return words && !isNamed
    ? say.topic({ words: [...words.values()].slice(0, TELLING_WORDS).join(', '), request })
    : undefined;
}

/** Minutes for an agenda: the title or lead-in names a kind of text that the user never spoke of. */
function isOtherGenre(asking: Turn, { sentences, text }: Turn, request: string): boolean {
  const [first] = sentences;
  const [asked] = genresIn(request);
  if (
    !asked ||
    !first ||
    !(
      first.block.kind === 'heading' ||
      DIALOGUE.LEADS_IN.test(first.prose.folded) ||
      isTitleLine(text.trim().split('\n', 1)[0] ?? '')
    )
  )
    return false;
  const named = genresIn(first.prose.folded);
  return (
    named.length > 0 &&
    !named.some((genre) => genresIn(fold(asking.text)).includes(genre)) &&
    !genresIn(fold(text)).includes(asked)
  );
}

const isSameLanguage = (text: string, reply: Turn): boolean =>
  languageOfTurn(reply) === (HAN_CHARACTER.test(text) ? 'chinese' : 'english');
