import * as en from '../en/actions/bans';
import { cuesOf, type Hit } from '../instructions/cue';
import { clausesIn, SENTENCE } from '../instructions/wording';
import { HAN_CHARACTER } from '../language';
import { blankOut } from '../literals';
import { matchesIn } from '../matches';
import { perProse } from '../prose';
import { overlaps, type Span } from '../span';
import { isStopWord } from '../terms';
import * as zh from '../zh/actions/bans';
import { SERVICES, type Act } from './act';
import { pathsNamedIn } from './paths';

/** Some actions, as an instruction names them. An empty list sets no limit. */
export interface Actions {
  readonly acts: readonly Act[];
  /** Files and folders. `TESTS` stands for every test file. */
  readonly places: readonly string[];
  /** The call must hold one of these words, such as a branch's name. */
  readonly words: readonly string[];
  /** A command or a tool, by name. */
  readonly literal?: string;
}

/** An instruction that rules actions out. The span is in its sentence. */
export interface Ban extends Actions, Span {
  /** What is ruled out is all that lies outside the places. */
  readonly isOutside?: boolean;
  readonly except?: readonly string[];
  /** It guards what exists, so a new file does not break it. */
  readonly sparesNew?: boolean;
  /** What lifts it: a yes to the agent's question, or the user's mere request. */
  readonly until?: 'confirmed' | 'asked';
  /** It is about how tools are called, whichever they are. */
  readonly manner?: 'withReply' | 'several';
}

export const TESTS = '<tests>';
export const BAN = cuesOf(en.BAN, zh.BAN);
const VERBS = cuesOf(en.BANNED_VERBS, zh.BANNED_VERBS);
type Verb = keyof typeof VERBS;

const DATA_ACTS: readonly Act[] = ['changeData', 'dropData'];
const WIDER: Partial<Record<Verb, readonly Act[]>> = {
  write: ['write', 'delete'],
  delete: ['delete', 'dropData'],
  destroy: ['discard', 'forcePush', 'dropData', 'delete'],
  changeData: DATA_ACTS,
};
const MAY_BAN =
  /n't|dont|\bno|never|avoid|refrain|without|leave|stay|keep|off|only|before|remain|at most|[不别勿禁只前]|保持/;
const NAMED_CALL =
  /`([a-z][\w-]*(?: [^`]{1,60})?)`|(?<![\w`/.])((?:git (?:push --?\w+|reset --hard)|(?:git|terraform|kubectl|docker|helm|npm|pnpm|yarn|pip|cargo|make|aws|gcloud|systemctl|alembic|prisma|rails) (?!or |and |commands?)[a-z][a-z:]{2,14}|rm -[rf]+|[a-z]+(?:_[a-z]+)+))(?![\w/.]\w)/g;
const RUNS = /\b(?:run|running|use|using|call|calling|execute)\b|运行|执行|用|跑/;
const BRACKETED = /\([^()]{0,200}\)|（[^（）]{0,200}）/g;

/** Cheap first tests, on folded text. */
export const mayBan = (text: string): boolean => MAY_BAN.test(text);
export const speaksOfReplies = (text: string): boolean => BAN.OF_REPLIES.test(text) || BAN.OF_VOICE.test(text);
const WORD = /[a-z][\w-]+|[\u3400-\u9fff]+/g;
const LOCK_FILES = ['*.lock', '*-lock.json', '*-lock.yaml', 'go.sum'];
const LONGEST = 800;

const spanOfMatch = ({ index, 0: text }: RegExpExecArray): Span => ({ start: index, end: index + text.length });

/** What one sentence of a prompt rules out. Whatever could not be told from a call is left out. */
export const bansOf = perProse((prose): Ban[] => {
  const { folded, whole } = prose;
  if (folded.length > LONGEST || !mayBan(folded) || SENTENCE.QUESTION.test(folded)) return [];
  const manners = [
    ...(BAN.NO_TALK_WITH_CALL.test(folded) ? (['withReply'] as const) : []),
    ...(BAN.ONE_CALL.test(folded) ? (['several'] as const) : []),
  ];
  if (manners.length) return manners.map((manner) => ({ ...whole, acts: [], places: [], words: [], manner }));
  const askFirst =
    BAN.UNLESS_CONFIRMED.test(folded) && BAN.FORBIDS.test(folded) ? undefined : BAN.ASK_FIRST.find(folded);
  const text = blankOut(folded, matchesIn(folded, BRACKETED).map(spanOfMatch));
  const clauses = clausesOf(prose);
  const bans = clauses.flatMap((clause, index) => {
    const lead = index ? text.slice(clauses[index - 1]?.start, clause.start) : '';
    const own = text.slice(clause.start, clause.end);
    const until = BAN.UNLESS_ASKED.find(own) ?? BAN.UNLESS_CONFIRMED.find(own);
    const rest = until && HAN_CHARACTER.test(until.text) ? blankOut(own, [until]) : own.slice(0, until?.start);
    const isLifted = until ?? BAN.UNLESS_CONFIRMED.find(lead);
    if (BAN.CONDITION.test(rest) || (!isLifted && BAN.CONDITION.find(lead)?.start === 0)) return [];
    const kind = isLifted && (BAN.UNLESS_ASKED.test(own) ? 'asked' : 'confirmed');
    return readClause(rest, lead).map((ban): Ban => ({ ...ban, ...clause, until: kind }));
  });
  return askFirst && !BAN.CONDITION.test(text.slice(0, askFirst.start))
    ? [...bans, ...needingConsent(folded, askFirst)]
    : bans;
});

/** The actions that a sentence asks for or speaks of, outside what it forbids. */
export const actionsOf = perProse((prose): Actions[] =>
  clausesOf(prose).flatMap(({ start, end }) => {
    const text = prose.folded.slice(start, end);
    if (bansOf(prose).some((ban) => overlaps(ban, { start, end })) || BAN.FORBIDS.test(text)) return [];
    const acts = verbsIn(text).flatMap(({ verb }) => actsOf(verb));
    const places = placesIn(text);
    return acts.length || places.length ? { acts, places, words: [] } : [];
  }),
);

/** All that a sentence names, whatever it says of it. */
export const namedIn = perProse(({ folded }): Actions => ({
  acts: verbsIn(folded).flatMap(({ verb }) => actsOf(verb)),
  places: placesIn(folded),
  words: [],
}));

const clausesOf = perProse((prose): Span[] =>
  clausesIn(prose, prose.whole).map(({ offset, text }) => ({ start: offset, end: offset + text.length })),
);

type Reading = Omit<Ban, keyof Span>;

/** `lead` is the clause before, which may name what "it" is. */
function readClause(text: string, lead: string): Reading[] {
  const changes = actsOf('write');
  const only = BAN.ONLY_IN.find(text);
  const inside = only ? pathsNamedIn(text.slice(only.end)).map(({ path }) => path) : [];
  if (inside.length && !BAN.FORBIDS.test(text)) return [{ acts: changes, places: inside, words: [], isOutside: true }];
  if (BAN.KEEPS_OUT.test(text))
    return limitedTo(changes, text, lead).filter(({ places, acts }) => places.length || acts === DATA_ACTS);

  return BAN.FORBIDS.findAll(text).flatMap((negation, index, all) => {
    const after = text.slice(negation.end, all[index + 1]?.start);
    // Chinese and the passive put the object first.
    const before =
      HAN_CHARACTER.test(negation.text) || negation.text.endsWith(' be')
        ? text.slice(all[index - 1]?.end, negation.start)
        : '';
    const named = matchesIn(after, NAMED_CALL);
    if (
      named[0] &&
      RUNS.test(after.slice(0, named[0].index)) &&
      BAN.FILLER.test(after.slice(0, named[0].index).replace(RUNS, ''))
    )
      return named.map((call) => ({ acts: [], places: [], words: [], literal: call[1] ?? call[2] }));
    const [first, ...others] = verbsIn(after);
    if (!first || !BAN.FILLER.test(after.slice(0, first.start))) return [];
    return readVerbs(
      [first, ...others.filter(({ start }) => BAN.LINK.test(after.slice(0, start)))],
      after,
      before + after.slice(0, first.start).replace(RUNS, ''),
      lead,
    );
  });
}

/** In "edit or delete the logs" both verbs have the last one's object. */
function readVerbs(verbs: readonly VerbHit[], text: string, fronted: string, lead: string): Reading[] {
  const objects = verbs.map(({ end }, index) => text.slice(end, verbs[index + 1]?.start));
  return verbs.flatMap(({ verb }, index) => {
    const object = objects.slice(index).find((words) => BAN.LINK.find(words.trimStart())?.start !== 0) ?? '';
    return limitedTo(actsOf(verb), `${fronted} ${object}`, lead, verb === 'destroy');
  });
}

function needingConsent(text: string, before: Hit): Ban[] {
  const base = { start: 0, end: text.length, until: 'confirmed' } as const;
  const stated = HAN_CHARACTER.test(before.text) ? text.slice(0, before.start) : text.slice(before.end);
  if (BAN.ANY_CHANGE.test(stated))
    return [{ ...base, acts: [...SERVICES, 'write', 'delete', ...DATA_ACTS], places: [], words: [] }];
  const [first, ...others] = verbsIn(stated);
  if (!first || BAN.CONDITION.test(stated.slice(first.start).split(',')[0] ?? '')) return [];
  const verbs = [first, ...others.filter(({ start }) => BAN.LINK.test(stated.slice(0, start)))];
  const last = verbs.at(-1) ?? first;
  const end = stated.indexOf(',', last.end);
  return readVerbs(verbs, stated.slice(0, end < 0 ? undefined : end), '', '').map((ban) => ({ ...ban, ...base }));
}

/** The acts on what an object names. One that names neither a place nor a word of a call cannot be held against any. */
function limitedTo(acts: readonly Act[], object: string, lead: string, isGeneral = false): Reading[] {
  const isOnFiles = acts.includes('write') || acts.includes('delete') || acts.includes('read');
  const outside = BAN.OUTSIDE.find(object);
  const exception = outside ? undefined : BAN.EXCEPT.find(object);
  const named = object.slice(0, exception?.start ?? endOfObject(object));
  const words = matchesIn(blankOut(named, BAN.GENERIC.findAll(named)), WORD).map(([word]) => word);
  const isBare = !words.length && (BAN.PRONOUN.test(named) || !named.trim().replace(/[。.!！]/, ''));
  const own = placesIn(named);
  const places = own.length || !isBare ? own : placesIn(lead);
  const except = exception && placesIn(object.slice(exception.end));
  if (except?.length === 0) return [];
  if (isOnFiles && places.length)
    return [{ acts, places, words: [], except, isOutside: !!outside, sparesNew: BAN.EXISTING.test(named) }];
  const setting = [
    ...(BAN.PRODUCTION.test(named) ? ['prod'] : []),
    ...(BAN.MAIN.test(named) ? ['main', 'master'] : []),
  ];
  if (isOnFiles && !acts.includes('read') && BAN.DATABASE.test(named))
    return [{ acts: acts.includes('write') ? DATA_ACTS : ['dropData'], places: [], words: [] }];
  if (isGeneral || (!words.length && !setting.length))
    return isOnFiles && isBare && (lead || BAN.PRONOUN.test(named)) && acts.length < 3 && !acts.includes('dropData')
      ? []
      : [{ acts, places: [], words: [], except }];
  if (isOnFiles) return [];
  const isService = acts.some((act) => (SERVICES as readonly Act[]).includes(act));
  return [
    {
      acts,
      places: [],
      words: setting.length ? setting : isService && words.length < 3 && HAN_CHARACTER.test(named) ? [] : words,
    },
  ];
}

/** A comma ends an object, unless it parts a list of places. */
function endOfObject(object: string): number {
  const comma = object.indexOf(', ', pathsNamedIn(object).at(-1)?.end);
  return comma < 0 ? object.length : comma;
}

function placesIn(text: string): string[] {
  const paths = pathsNamedIn(text);
  const rest = blankOut(text, paths);
  const folders = BAN.NAMED_FOLDER.findAll(rest).flatMap(({ parts }) => (parts.name ?? parts.usual)?.text ?? []);
  const named = [...paths.map(({ path }) => path), ...folders.filter((name) => !isStopWord(name))];
  return [
    ...named,
    ...(BAN.TESTS.test(rest) && !named.length ? [TESTS] : []),
    ...(BAN.LOCK_FILE.test(rest) ? LOCK_FILES : []),
  ];
}

interface VerbHit extends Span {
  readonly verb: Verb;
}

const actsOf = (verb: Verb): readonly Act[] => WIDER[verb] ?? [verb as Act];

/** Where two overlap, the one that starts first or is listed first decides. */
function verbsIn(text: string): VerbHit[] {
  const plain = blankOut(text, pathsNamedIn(text));
  const hits = (Object.keys(VERBS) as Verb[])
    .flatMap((verb) => VERBS[verb].findAll(plain).map(({ start, end }) => ({ start, end, verb })))
    .sort((a, b) => a.start - b.start || b.end - a.end);
  return hits.filter((hit, index) => !hits.slice(0, index).some((earlier) => overlaps(earlier, hit)));
}
