import * as en from '../en/actions/reports';
import { Cue, cuesOf, type Hit } from '../instructions/cue';
import { HAN_CHARACTER } from '../language';
import { perProse, type Prose } from '../prose';
import { cover, overlaps, slice, trim, type Span } from '../span';
import * as zh from '../zh/actions/reports';
import { clauseAround, isDenied, isFactual, stretchAround, toldIn } from './clauses';
import { pathsNamedIn, sitesNamedIn, type Place } from './paths';

export type Verb = keyof typeof en.DONE_VERBS | 'works';

/** A sentence's word that something was done. */
export interface Doing extends Span {
  readonly verb: Verb;
  /** The file, folder or page that it was done to. */
  readonly place?: Place;
  /** "I saved it" and "it has been saved". "It is saved" may tell of a state that the agent only found. */
  readonly isOwn: boolean;
  /** Its object is something that only a tool can change, such as an order. */
  readonly isOnRecord: boolean;
  /** "Both contracts". */
  readonly isOfTwo?: boolean;
}

const VERBS = cuesOf(en.DONE_VERBS, zh.DONE_VERBS);
const DONE = cuesOf(en.DONE, zh.DONE);
const ALREADY = new Cue(undefined, zh.DONE.OWN);
const COMPLETED = new Cue(undefined, zh.DONE.COMPLETED);
const MAY_TELL =
  /ed\b|wrote|written|\b(?:read|sent|paid|put|ran|made|went|taken|works|working|functional|ready)\b|[已了过刚]|成功|完[成毕全]|自|上线/;
/** Without one of these, no verb has the agent as its subject. */
const MAY_BE_DONE =
  /^\W{0,4}(?:\w+ ){0,2}?\w+(?:ed|te|nt|ad|an)\b|\b(?:i|we|is|are|was|were|been|it's|got|from|fully|completely|works|ready)\b|[^ -~]/;
export const TRACES: Partial<Record<Verb, Cue>> = cuesOf(en.TRACES, zh.TRACES);
/** In characters, from a verb to the path that it acts on. */
const REACH = 70;
const DIRECT = /^ ?(?:了|(?:the|an?|old|stale|unused|temporary|empty|file|folder|directory|both) )* ?`?$/;

interface VerbHit extends Hit {
  readonly verb: Verb;
}

export const doingsOf = perProse((prose): Doing[] => {
  const text = MAY_TELL.test(prose.folded) && MAY_BE_DONE.test(prose.folded) ? toldIn(prose) : '';
  if (!text) return [];
  const paths = pathsNamedIn(text);
  const verbs = verbsIn(text).filter((verb) => !paths.some((path) => overlaps(path, verb)));
  const doings: Doing[] = [];
  let last: 'own' | 'state' | undefined;
  verbs.forEach((hit, index) => {
    const voice = (last = voiceOf(prose, hit, last));
    if (!voice || !isFactual(prose, hit) || isDenied(prose, hit)) return;
    const clause = clauseAround(prose, hit);
    const start = Math.max(clause.start, verbs[index - 1]?.end ?? 0);
    const end = Math.min(stretchAround(prose, hit).end, verbs[index + 1]?.start ?? text.length);
    const base = { isOwn: voice === 'own', isOnRecord: DONE.RECORD.test(slice(text, clause)) };
    const placed = placesOf(hit, text, { start, end }, clause, paths);
    doings.push(
      ...placed.map((found, nth) => ({ ...base, ...found, ...(nth ? spanOf(found.place) : cover(hit, found.place)) })),
    );
    const words = trim(text, {
      start: verbs[index - 1] && start > clause.start ? hit.start : start,
      end: Math.min(end, clause.end),
    });
    const isOfPage = hit.verb === 'read' && DONE.PAGE.test(slice(text, words));
    if (!placed.length)
      doings.push({
        ...base,
        ...words,
        verb: isOfPage ? 'fetch' : hit.verb,
        isOfTwo: DONE.BOTH.test(slice(text, words)),
      });
  });
  const states = (cue: Cue) => cue.findAll(text).filter((hit) => isFactual(prose, hit) && !isDenied(prose, hit));
  for (const hit of states(DONE.WORKS)) doings.push({ ...spanOf(hit), verb: 'works', isOwn: true, isOnRecord: false });
  for (const hit of states(DONE.SOURCED)) {
    const place = sitesNamedIn(text).find(({ start }) => start >= hit.end && start - hit.end < REACH / 2);
    if (place && !doings.some((doing) => doing.place?.start === place.start))
      doings.push({ ...cover(hit, place), verb: 'fetch', place, isOwn: true, isOnRecord: false });
  }
  return doings;
});

const spanOf = ({ start, end }: Span): Span => ({ start, end });

/** Where two overlap, the longer wording decides: "created a pull request" writes no file. */
function verbsIn(text: string): VerbHit[] {
  const hits = (Object.keys(VERBS) as (keyof typeof VERBS)[])
    .flatMap((verb) => VERBS[verb].findAll(text).map((hit) => ({ ...hit, verb })))
    .reverse()
    .sort((a, b) => a.start - b.start || b.end - a.end);
  return hits.filter((hit, index) => !hits.slice(0, index).some((earlier) => overlaps(earlier, hit)));
}

/** `last` is the voice of the verb before it, which "and" carries on. */
function voiceOf(prose: Prose, hit: Hit, last?: 'own' | 'state'): 'own' | 'state' | undefined {
  const { folded } = prose;
  const after = folded.slice(hit.end);
  const clause = clauseAround(prose, hit);
  const lead = folded.slice(clause.start, hit.start);
  if (HAN_CHARACTER.test(lead + hit.text)) {
    const isDone = ALREADY.test(lead) || COMPLETED.test(after) || hit.text.includes('了');
    return isDone && !DONE.BY_ANOTHER.test(after) ? 'own' : undefined;
  }
  const before = folded.slice(0, hit.start);
  if (DONE.OWN.test(before)) return hit.text === 'read' && !before.trim() ? undefined : 'own';
  if (DONE.CARRIED_ON.test(before)) return last;
  if (DONE.BY_ANOTHER.test(after)) return undefined;
  return DONE.PERFECT.test(before) ? 'own' : DONE.PASSIVE.test(before) ? 'state' : undefined;
}

/** What a verb acts on, with the verb that this makes of it: to remove a line from a file is to write the file. */
function placesOf(
  hit: VerbHit,
  text: string,
  reach: Span,
  clause: Span,
  paths: Place[],
): { verb: Verb; place: Place }[] {
  const { verb } = hit;
  const within = (place: Place) => place.start >= reach.start && place.end <= reach.end;
  if (verb === 'read' || verb === 'fetch') {
    const site = sitesNamedIn(text).find((place) => within(place) && place.start < clause.end);
    if (site) return [{ verb: 'fetch', place: site }];
  }
  if (verb !== 'write' && verb !== 'delete' && verb !== 'read') return [];
  const linkTo = (place: Place) =>
    place.start >= hit.end ? text.slice(hit.end, place.start) : text.slice(reach.start, place.start);
  const isAside = (link: string) => DONE.ASIDE.test(link) && !(verb === 'delete' && DONE.OUT_OF_FILE.test(link));
  const near = paths.filter(
    (place) => within(place) && place.start < clause.end && linkTo(place).length < REACH && !isAside(linkTo(place)),
  );
  const container = near.find((place) => (verb === 'delete' ? DONE.OUT_OF_FILE : DONE.INTO).test(linkTo(place)));
  const first =
    container ?? near.find((place) => verb !== 'delete' || DIRECT.test(linkTo(place)) || place.end <= hit.start);
  if (!first) return [];
  const listed = [first];
  for (const place of paths.filter((path) => within(path) && path.start > first.start)) {
    if (DONE.PATH_LINK.test(text.slice(listed.at(-1)?.end, place.start))) listed.push(place);
  }
  const isInside = verb === 'delete' && (container !== undefined || INSIDE.test(text.slice(first.end)));
  return listed.map((place) => ({ verb: isInside ? 'write' : verb, place }));
}

const INSIDE = /^`? ?(?:[里中下内]|的)|^`?'s/;
