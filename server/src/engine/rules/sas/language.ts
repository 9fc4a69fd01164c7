import type { Sentence, Turn } from '../../documents/document';
import { languageOfTurn } from '../../state/conditions';
import type { Binding } from '../../state/preferences';
import type { Constraint } from '../../text/instructions/constraint';
import { describeLanguage } from '../../text/instructions/describe';
import { DIALOGUE } from '../../text/instructions/dialogue';
import { isIn, tongueOf } from '../../text/instructions/languages';
import { isFullSentence, marksIn } from '../../text/instructions/marks';
import { variantsOf, type Spelling } from '../../text/instructions/spelling';
import { defineMessages, type Message } from '../../text/message';
import { constraintRule, ofKind, type Breach, type Judgement } from './constraint-rule';
import { inCaseOf } from './wording';

const say = defineMessages('sas/language', {
  named: { en: 'This is in {language}', zh: '此处用的是{language}' },
  other: { en: 'This is in another language', zh: '此处用的是别的语言' },
  spelling: { en: 'The text has "{word}"', zh: '文中有“{word}”' },
});

/** Names, greetings and quoted words in another language are no breach. */
const FEWEST_WORDS = 4;
const WHOLE_SENTENCE = 8;
const MOSTLY = 0.5;
const PARTLY = 0.25;

export const languageRule = constraintRule('sas/language', ofKind('language', 'spelling'), (constraint, binding) =>
  constraint.kind === 'spelling'
    ? judgeSpelling(constraint.spelling, binding.reply)
    : judgeLanguage(constraint, binding),
);

function judgeLanguage({ language: named }: Constraint<'language'>, { request, reply }: Binding): Judgement {
  const language = named === 'user' ? request && languageOfTurn(request) : named;
  if (!language) return undefined;
  const weightOf = (sentences: readonly Sentence[]) =>
    sentences.reduce((sum, { prose }) => sum + tongueOf(prose).weight, 0);
  const prose = reply.sentences.filter(({ block }) => block.kind !== 'quote');
  const foreign = prose.filter((sentence) => isIn(tongueOf(sentence.prose), language) === false);
  const native = prose.filter((sentence) => isIn(tongueOf(sentence.prose), language));
  const share = weightOf(foreign) / weightOf(prose);
  const first = foreign.find((sentence) => tongueOf(sentence.prose).weight >= FEWEST_WORDS);
  if (first && share >= MOSTLY) return [native.length ? strayBreach(first) : { fault: faultOf(first) }];
  const stray = foreign.find(isOwnSentence);
  if (stray) return [strayBreach(stray)];
  return native.length && (!first || share < PARTLY) ? [] : undefined;
}

/** As against a quotation, a title or an example in a list. */
const isOwnSentence = ({ prose, block }: Sentence): boolean =>
  block.kind === 'paragraph' &&
  tongueOf(prose).language !== undefined &&
  tongueOf(prose).weight >= WHOLE_SENTENCE &&
  isFullSentence(prose) &&
  !DIALOGUE.LEADS_IN.test(prose.folded) &&
  !marksIn(prose.text, 'quotes').length;

const strayBreach = (sentence: Sentence): Breach => ({
  fault: faultOf(sentence),
  span: sentence.span,
  severity: 'warning',
});

function faultOf({ prose }: Sentence): Message {
  const { language } = tongueOf(prose);
  return language ? say.named({ language: describeLanguage(language) }) : say.other();
}

function judgeSpelling(spelling: Spelling, reply: Turn): Breach[] {
  return reply.sentences.flatMap((sentence) =>
    variantsOf(sentence.prose).flatMap((variant): Breach[] => {
      const word = sentence.prose.slice(variant);
      const isName = variant.start > 0 && word !== word.toLowerCase() && sentence.block.kind !== 'heading';
      if (variant.value.spelling === spelling || isName) return [];
      const span = sentence.locate(variant);
      return [
        {
          fault: say.spelling({ word }),
          span,
          severity: 'warning',
          fix: { span, text: inCaseOf(word, variant.value.other), safe: true },
        },
      ];
    }),
  );
}
