import { overlaps, slice } from '../span';
import { NONE, QUOTED, SOME, type Constraint } from './constraint';
import { readLanguage } from './languages';
import { undressed } from './layout';
import { FORM, isForbiddenAt, SENTENCE, type Clause } from './wording';

const ASIDE = /\([^()]*\)|（[^（）]*）/g;
const KEY = new RegExp(`${QUOTED}+|(?!and\\b)\\b[a-z_]\\w*`, 'g');
const VALUE_BREAK = /,? (?:or|and) |, |[、或]/;
const FIRST_KEYS = /"([^"\n]{1,60})"\s*:|[{}[\]]/g;

/** What holds for the reply as a whole: its case, language, data format and layout. */
export function readFormats(clause: Clause): Constraint[] {
  const { text, sentence } = clause;
  if (SENTENCE.QUESTION.test(sentence.text)) return [];
  const found: (Constraint | false | undefined)[] = [
    readCase(clause),
    readLanguage(clause),
    readData(clause),
    readKeys(clause),
    readChoice(clause),
    FORM.BARE.test(text) && { kind: 'layout', layout: 'bare' },
  ];
  if (
    !clause.negation ||
    FORM.ECHO.find(text)?.start === 0 ||
    (FORM.ECHO.find(text)?.end ?? Infinity) <= clause.negation.start
  )
    found.push(FORM.ECHO.test(text) && { kind: 'layout', layout: 'echo' });
  if (!clause.negation) {
    const divider = FORM.DIVIDES.test(sentence.text) && FORM.DIVIDER.find(clause.original);
    const spelling = FORM.SPELLING.find(text);
    found.push(
      spelling && { kind: 'spelling', spelling: spelling.parts.british ? 'british' : 'american' },
      divider && { kind: 'divider', divider: divider.text, isPair: FORM.TWO_PARTS.test(text) },
      FORM.QUOTED_WHOLE.test(text) && FORM.WHOLE_REPLY.test(text) && { kind: 'layout', layout: 'quoted' },
      FORM.ANGLE_TITLE.test(text) && { kind: 'count', unit: 'angleTitle', range: SOME },
      FORM.NUMBERS_THEM.test(text) && { kind: 'count', unit: 'numbered', range: SOME },
      FORM.PLAIN_TEXT.test(text) && { kind: 'count', unit: 'markdown', range: NONE },
      FORM.PROSE_ONLY.test(text) && { kind: 'count', unit: 'items', range: NONE },
      FORM.THIRD_PERSON.test(text) && { kind: 'count', unit: 'firstPerson', range: NONE },
    );
  }
  return found.filter((constraint) => !!constraint);
}

function readCase(clause: Clause): Constraint | undefined {
  const { text } = clause;
  const [upper, lower] = [FORM.UPPER.find(text), FORM.LOWER.find(text)];
  const hit = upper && lower ? (upper.start < lower.start ? upper : lower) : (upper ?? lower);
  if (hit && !clause.negation && FORM.TITLE_IN.test(text.slice(0, hit.start)))
    return { kind: 'case', letters: hit === upper ? 'upper' : 'lower', part: { of: 'title' } };
  if (!hit || FORM.PARTLY.test(text.slice(Math.max(0, hit.start - 30), hit.end + 30))) return undefined;
  const isForbidden = isForbiddenAt(clause, hit);
  if (isForbidden && FORM.ALL_CAPS.test(hit.text)) return { kind: 'count', unit: 'capitalWords', range: NONE };
  return { kind: 'case', letters: (hit === upper) !== isForbidden ? 'upper' : 'lower' };
}

function readData(clause: Clause): Constraint | undefined {
  const { text, sentence } = clause;
  const hit = FORM.DATA.findAll(text).findLast(({ start }) => FORM.DATA_LEAD.test(text.slice(0, start)));
  if (!hit || isForbiddenAt(clause, hit) || FORM.ABOUT_CODE.test(text)) return undefined;
  return { kind: 'data', format: hit.text as Constraint<'data'>['format'], isAlone: FORM.ALONE.test(sentence.text) };
}

function readKeys({ text, quotes, sentence, negation, offset }: Clause): Constraint | undefined {
  const isClosed = FORM.KEYS_CLOSED.test(sentence.text);
  const sample = quotes.find((quote) => quote.text.startsWith('{'));
  if (sample) return FORM.SHAPE.test(sentence.text) ? keysOfSample(sample.text, isClosed) : undefined;
  const lead = FORM.KEYS.find(text);
  if (!lead || (negation && negation.start < lead.start) || !FORM.SHAPE.test(sentence.text)) return undefined;
  const start = offset + lead.end;
  const rest = sentence.text.slice(start).replace(ASIDE, (aside) => `(${' '.repeat(aside.length - 2)})`);
  const list = FORM.KEY_LIST.findAll(rest).sort((a, b) => b.end - a.end)[0]?.text ?? '';
  const keys = [...list.matchAll(KEY)].flatMap(({ 0: key, index }) =>
    key.startsWith(QUOTED)
      ? sentence.quotes
          .filter((quote) => quote.start >= start + index && quote.end <= start + index + key.length)
          .map((quote) => quote.text)
      : key,
  );
  const end = keys.findIndex((key) => FORM.NO_KEY.test(key));
  const named = end < 0 ? keys : keys.slice(0, end);
  return named.length ? { kind: 'keys', keys: named, isClosed } : undefined;
}

function readChoice({ text, original, quotes }: Clause): Constraint | undefined {
  const { key, list } = FORM.VALUES_OF_KEY.find(text)?.parts ?? {};
  if (!key || !list || !FORM.CHOICE.test(text)) return undefined;
  const values = quotes.some((quote) => overlaps(quote, list))
    ? quotes.filter((quote) => overlaps(quote, list)).map((quote) => quote.text)
    : slice(original, list).split(VALUE_BREAK);
  return { kind: 'choice', key: undressed(slice(original, key)), values };
}

/** A JSON Schema, or an example object, which need not be valid JSON: `{"score": <number>}`. */
function keysOfSample(sample: string, isClosed: boolean): Constraint | undefined {
  const schema = schemaIn(sample);
  if (schema) return { kind: 'keys', keys: Object.keys(schema.properties), isClosed: false, schema };
  const keys: string[] = [];
  let depth = 0;
  for (const [token, key] of sample.matchAll(FIRST_KEYS)) {
    if (key === undefined) depth += '{['.includes(token) ? 1 : -1;
    else if (depth === 1) keys.push(key);
  }
  return keys.length ? { kind: 'keys', keys, isClosed } : undefined;
}

function schemaIn(sample: string): { properties: object } | undefined {
  try {
    const { type, properties, ...rest } = JSON.parse(sample) as Record<string, unknown>;
    return type === 'object' && properties && typeof properties === 'object'
      ? { ...rest, ...{ type }, properties }
      : undefined;
  } catch {
    return undefined;
  }
}
