import { logsAmong, type Entry, type Log } from '../../../evidence/records/log';
import { pairingsIn, type Pairing } from '../../../evidence/records/pairings';
import { talliesIn, type Tally } from '../../../evidence/records/tallies';
import { defineMessages, type Message } from '../../../text/message';
import type { Prose } from '../../../text/prose';
import { overlaps, type Span } from '../../../text/span';
import type { ClaimRule, Observation } from '../../rule';
import { isFaulted } from '../statements/conflict';

const say = defineMessages('fcs/wrong-event', {
  kind: {
    en: 'The source has no “{other}” by {person}. It has: {found}.',
    zh: '来源中没有{person}的“{other}”，相关记录是：{found}。',
  },
  party: {
    en: 'The source has {person} under {found}, not {other}.',
    zh: '来源中{person}属于{found}，而不是{other}。',
  },
  time: {
    en: 'The source has nothing for {person} at {other}. It has: {found}.',
    zh: '来源中{person}在 {other} 没有记录，相关记录是：{found}。',
  },
  count: { en: 'The source lists {count} of “{kind}”.', zh: '来源中“{kind}”共 {count} 条。' },
  ownCount: { en: 'The source lists {count} of “{kind}” for {owner}.', zh: '来源中{owner}的“{kind}”共 {count} 条。' },
  miscounted: { en: '{figure} does not fit. {finding}', zh: '{figure} 与来源不符。{finding}' },
});

const MAX_ENTRIES = 12;
/** A sentence that names more is a dump of the log. */
const MOST_NAMINGS = 60;

/** An event that a log gives to another person, party or time, or a count of events that it does not have. */
export const wrongEvent: ClaimRule = {
  id: 'fcs/wrong-event',
  judge({ prose, evidence, isCell }, earlier) {
    if (isCell) return [];
    const all = logsAmong(evidence).flatMap((log) => {
      const namings = log.namingsIn(prose);
      if (!namings.length || namings.length > MOST_NAMINGS) return [];
      return [
        ...pairingsIn(prose, log, namings).map((pairing) => judgePairing(prose, log, pairing)),
        ...talliesIn(prose, log, namings).map((tally) => judgeTally(prose, log, tally)),
      ].map((observation) => ({ log, observation }));
    });
    const observations: Observation[] = [];
    for (const { log, observation } of all) {
      const { span, severity, message } = observation;
      // Of several logs, the one that bears it out is meant.
      const isInOther = all.some(
        (other) => other.log !== log && !other.observation.severity && overlaps(other.observation.span, span),
      );
      const isMoot = severity && (isInOther || !evidence.isComplete || isFaulted([...earlier, ...observations], span));
      if (message && !isMoot) observations.push(observation);
    }
    return observations;
  },
};

function judgePairing(prose: Prose, log: Log, { aspect, person, other, entries }: Pairing): Observation {
  const span = aspect === 'time' ? other : person;
  const measure = aspect === 'time' ? 'figure' : 'name';
  if (entries.length) return { measure, verdict: 'supported', span };
  const own = person.entries.slice(0, MAX_ENTRIES);
  const found = new Set(own.map((entry) => (aspect === 'party' ? entry.party : log.refer(entry).quote)));
  const args = { person: prose.slice(person), other: prose.slice(other), found: [...found].join('; ') };
  return { measure, ...fault(span, say[aspect](args), log, own) };
}

function judgeTally(prose: Prose, log: Log, { figure, kind, owner, entries, holds }: Tally): Observation {
  const args = { count: entries.length, kind: kind.name };
  const finding = owner ? say.ownCount({ ...args, owner }) : say.count(args);
  const miscounted = fault(figure, say.miscounted({ figure: prose.slice(figure), finding }), log, entries);
  const { span, evidence } = miscounted;
  return { measure: 'figure', ...(holds ? { verdict: 'supported', span, evidence, message: finding } : miscounted) };
}

function fault({ start, end }: Span, message: Message, log: Log, entries: readonly Entry[]) {
  const evidence = entries.slice(0, MAX_ENTRIES).map((entry) => log.refer(entry));
  return { verdict: 'contradicted', severity: 'warning', span: { start, end }, message, evidence } as const;
}
