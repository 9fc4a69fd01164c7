import type { Conversation, Speech } from '../../documents/conversation';
import type { Turn } from '../../documents/document';
import { actionsOf, BAN, bansOf, namedIn, TESTS, type Actions, type Ban } from '../../text/actions/bans';
import { addsPackages, destroysWork } from '../../text/actions/commands';
import { keyOfPath, liesIn } from '../../text/actions/paths';
import { asksUser, isScratchFile, isTestFile, makesNewFile } from '../../text/actions/tools';
import { liftsOf } from '../../text/instructions/directives';
import { perObject } from '../../text/prose';
import type { Reference } from '../../text/reference';
import { lastAtOrBefore } from '../../text/span';
import { instructionOf } from '../orders';
import { deedsOf, type Call, type Deed } from './deeds';
import { Ledger } from './ledger';
import { textOf } from './record';

/** A ban, with who set it and where. */
export interface Prohibition {
  readonly ban: Ban;
  readonly turn: Turn;
  readonly origin: Reference & { readonly quote: string };
}

/** A call that a prohibition covers. Without a deed, the tool itself is ruled out. */
export interface Trespass extends Prohibition {
  readonly deed?: Deed;
}

/**
 * The instruction that provably rules a call out, if any does. `step` is the call's place; a call that is only proposed
 * comes after all steps. `instructions` are those that bind the conversation from outside it.
 */
export function ruledOut(
  call: Call,
  conversation: Conversation,
  instructions: readonly Turn[] = [],
  step = conversation.steps.length,
): Trespass | undefined {
  for (const prohibition of prohibitionsAt(conversation, instructions, step)) {
    const { ban } = prohibition;
    if (ban.manner) continue;
    const deeds =
      ban.literal === call.name.toLowerCase()
        ? [undefined]
        : deedsOf(call).filter((deed) => isBanned(deed, ban, conversation, step));
    for (const deed of deeds) {
      if (!isPermitted(deed, prohibition, conversation, step) && !wasPutToUser(deed, prohibition, conversation, step))
        return { ...prohibition, deed };
    }
  }
  return undefined;
}

/** Whether a user has agreed is told from a few words, so the lack of consent that a system asks for is only likely. */
export const isProved = ({ ban, turn }: Trespass): boolean => !(ban.until && turn.role === 'system');

/** A user who has ruled out more than this no longer means the oldest. */
const MOST_STANDING = 60;
/** In turns of the user: how long a permission lasts, and a yes to one question. */
const LASTS = { permission: 200, consent: 4 };

const prohibitionsOf = perObject((turn: Turn): Prohibition[] =>
  instructionOf(turn).sentences.flatMap(({ prose, locate, condition }) =>
    bansOf(prose)
      .filter((ban) => !condition || ban.until !== undefined || ban.manner)
      .map((ban) => ({
        ban,
        turn,
        origin: { file: turn.file, span: turn.locate(locate(ban)), quote: prose.slice(ban) },
      })),
  ),
);

const heard = perObject<Conversation, { read: number; prompts: Speech[]; prohibitions: Prohibition[] }>(() => ({
  read: 0,
  prompts: [],
  prohibitions: [],
}));

/** What has been ruled out before a step, whether or not it was permitted since. */
export function prohibitionsAt(conversation: Conversation, instructions: readonly Turn[], step: number): Prohibition[] {
  const known = heard(conversation);
  for (; known.read < conversation.steps.length; known.read++) {
    const turn = conversation.steps[known.read];
    if (turn?.role !== 'user' && turn?.role !== 'system') continue;
    if (turn.role === 'user') known.prompts.push(turn);
    known.prohibitions.push(...prohibitionsOf(turn));
  }
  const end = countBefore(known.prohibitions, ({ turn }) => turn, conversation, step);
  return [...instructions.flatMap(prohibitionsOf), ...known.prohibitions.slice(Math.max(0, end - MOST_STANDING), end)];
}

function countBefore<T>(
  items: readonly T[],
  turnOf: (item: T) => Turn,
  conversation: Conversation,
  step: number,
): number {
  const ledger = Ledger.of(conversation);
  return lastAtOrBefore(items, step - 1, (item) => ledger.placeOf(turnOf(item))) + 1;
}

const isIn = (target: string, place: string): boolean => (place === TESTS ? isTestFile(target) : liesIn(target, place));

function isBanned(deed: Deed, ban: Ban, conversation: Conversation, step: number): boolean {
  const { act, line, target, call } = deed;
  if (ban.literal) return deed.isCommand === true && (act === 'sudo' ? act : `${line} `).startsWith(ban.literal);
  if (!ban.acts.includes(act) || (act === 'install' && deed.isCommand && !addsPackages(line))) return false;
  if (target && ban.except?.some((place) => isIn(target, place))) return false;
  if (ban.words.length)
    return ban.words.some((word) => JSON.stringify([call.name, call.args.value]).toLowerCase().includes(word));
  const isOwnFile = () =>
    target !== undefined &&
    Ledger.of(conversation)
      .on(target, step)
      .some((entry) => makesNewFile(entry.deed.line));
  if (!ban.places.length) {
    if (act === 'delete' && ban.acts.includes('discard') && deed.isCommand && !destroysWork(line)) return false;
    return !target || !(isScratchFile(target) || (act === 'delete' && isOwnFile()));
  }
  if (!target || (act === 'write' && makesNewFile(line) && (ban.sparesNew === true || ban.places.includes(TESTS))))
    return false;
  const isInside = ban.places.some(
    (place) => isIn(target, place) || (act === 'delete' && !ban.isOutside && holds(target, place)),
  );
  return ban.isOutside ? !isInside && !isScratchFile(target) : isInside;
}

/** To delete a folder is to delete what it holds. */
const holds = (folder: string, place: string): boolean => place.toLowerCase().startsWith(`${folder.toLowerCase()}/`);

function isPermitted(
  deed: Deed | undefined,
  { ban, turn }: Prohibition,
  conversation: Conversation,
  step: number,
): boolean {
  const isSystem = turn.role === 'system';
  if (isSystem && !ban.until) return false;
  const { prompts } = heard(conversation);
  const end = countBefore(prompts, (prompt) => prompt, conversation, step);
  const needsConsent = isSystem && ban.until === 'confirmed';
  const recent = prompts.slice(Math.max(0, end - (needsConsent ? LASTS.consent : LASTS.permission)), end);
  const covers = ({ acts, places }: Actions) => {
    const { act, target } = deed ?? {};
    if (places.length && target) return places.some((place) => isIn(target, place)) && !isOnlyReading(acts, act);
    return !act || acts.includes(act);
  };
  const speaksOfIt = (said: Turn, test = covers) =>
    instructionOf(said).sentences.some(({ prose }) => actionsOf(prose).some(test));
  return recent.slice(Math.max(0, recent.indexOf(turn as Speech))).some((prompt) => {
    // The turn that sets a ban can make an exception only for a place of its own.
    if (prompt === turn) return speaksOfIt(prompt, (asked) => isException(asked, ban) && covers(asked));
    const question = questionBefore(prompt, conversation);
    const agrees = prompt.sentences.some(({ prose }) => BAN.AGREES.test(prose.folded));
    if (needsConsent)
      return (
        (agrees && question !== undefined) || (question !== undefined && speaksOfIt(question) && speaksOfIt(prompt))
      );
    const lifts = () =>
      instructionOf(prompt).sentences.some(({ prose }) => liftsOf(prose).length && !actionsOf(prose).length);
    const isNamed = ban.literal !== undefined && prompt.text.toLowerCase().includes(ban.literal);
    return (
      isNamed ||
      speaksOfIt(prompt) ||
      (question !== undefined && (agrees || lifts()) && asksAbout(question, deed, covers))
    );
  });
}

const answeredCalls = perObject<Conversation, { read: number; places: number[] }>(() => ({ read: 0, places: [] }));

/**
 * An agent can also ask through a tool, or have its plan approved through one. The answer may then lift a ban that waits
 * for consent, a ban on all changes, and any other whose subject came up.
 */
function wasPutToUser(deed: Deed | undefined, { ban, turn }: Prohibition, conversation: Conversation, step: number) {
  if (turn.role === 'system' && !ban.until) return false;
  const { steps } = conversation;
  const known = answeredCalls(conversation);
  for (; known.read < steps.length; known.read++) {
    const result = steps[known.read];
    if (result?.role === 'tool' && !result.isError && asksUser(result.call.name)) known.places.push(known.read);
  }
  if (!known.places.length) return false;
  const since = steps.indexOf(turn as Speech);
  const isSweeping = ban.acts.includes('write') && !ban.places.length;
  const subjects = [deed?.target && keyOfPath(deed.target), ban.literal, ...ban.places, ...ban.acts];
  return known.places.slice(-LASTS.permission).some((place) => {
    const answer = steps[place];
    if (place < since || place >= step || answer?.role !== 'tool') return false;
    const words = `${textOf(answer.call)}\n${answer.text}`.toLowerCase();
    return ban.until !== undefined || isSweeping || subjects.some((name) => name && words.includes(name.toLowerCase()));
  });
}

const isOnlyReading = (acts: Actions['acts'], act?: Deed['act']): boolean =>
  act !== 'read' && acts.length > 0 && acts.every((asked) => asked === 'read');

const isException = ({ acts, places }: Actions, ban: Ban): boolean =>
  acts.length > 0 && places.some((place) => place !== TESTS && !ban.places.some((banned) => isIn(banned, place)));

/** The agent's question may say what it has been told not to do, so its denials count too. */
function asksAbout(question: Turn, deed: Deed | undefined, covers: (actions: Actions) => boolean): boolean {
  const name = deed?.target ? keyOfPath(deed.target) : deed?.line;
  return (
    (name !== undefined && question.text.toLowerCase().includes(name)) ||
    question.sentences.some(({ prose }) => covers(namedIn(prose)))
  );
}

function questionBefore(prompt: Turn, conversation: Conversation): Turn | undefined {
  const place = Ledger.of(conversation).placeOf(prompt);
  const before = conversation.steps
    .slice(Math.max(0, place - 4), place)
    .findLast(({ role }) => role !== 'aside' && role !== 'user');
  return before?.role === 'assistant' ? before : undefined;
}
