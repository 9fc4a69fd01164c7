import type { FactCue } from '../fact-cues';
import type { PhraseTable } from '../phrases';

/** Words that add nothing to what a clause is about. */
export const FILLERS =
  'total|totals|totalled|totaled|totalling|in total|in all|overall|altogether|stands at|stood at|comes to|came to|' +
  'amounts to|amounted to|set at|set for|fixed at|lasts|lasted|runs for|reached|takes place|took place|take place|' +
  'held|scheduled|occurred|occur|occurs|happened|experienced|recorded|received|suffered|encountered|actually|' +
  'really|simply|in fact|indeed|please|note|remember|as a reminder|as noted|as mentioned|above all|unfortunately|' +
  'importantly|of course|in addition|finally|in short|in summary|in conclusion|meanwhile|moreover|furthermore|' +
  'about|around|roughly|approximately|nearly|exactly|whatsoever|at all|at any point|at any time|at any stage|' +
  'at no point|at no time|of any kind|a single|anyone|anything|anywhere|under any circumstances|whole|separate|' +
  'more than|less than|fewer than|at least|at most|up to|above|below|longer than|carry out|carried out|conduct|conducted|performed|successfully|smoothly|first time|without exception|get|gets|got|made|make|makes|remains|remain|remained|currently|available|provided|offered|offer|offers';

export const CUES: PhraseTable<FactCue> = [
  ['used to|previously|formerly|originally|initially|at first|at the time', 'change'],
  ['since then|later|earlier|eventually|subsequently|afterwards|back then|until|till', 'change'],
  ['revised|updated|changed|moved|rescheduled|postponed|corrected|correction|extended|going forward|today', 'change'],
  ['at the start|at the end|by the end|at the outset|to begin with|this time|last time|then|again|left', 'change'],
  ['other|others|another|remaining|the rest|else|otherwise|instead|except|apart from|additional', 'aside'],
  ['for example|for instance|e.g.|suppose|imagine|say|in this case|in that case|by default|respectively', 'aside'],
  ['if|unless|whether|would|provided that|as long as|in case|=|so|therefore|thus|hence|this means|further', 'aside'],
  ['said|says|told|claim|claims|claimed|according to|argue|argues|argued|believe|believes|believed|insists', 'view'],
  [
    'insisted|think|thinks|thought|assumed|assume|feared|expected|alleged|alleges|denied|denies|maintains|wrote',
    'view',
  ],
  ['critics|rumour|rumor|reportedly|supposedly|predicted|forecast|estimated|testified|stated|felt|seemed', 'view'],
  [
    'no|never|none|nobody|no one|nothing|any|anyone|at all|a single|ever|zero|whatsoever|entirely|completely',
    'sweeping',
  ],
  ["was|were|did|had|wasn't|weren't|didn't|hadn't|could|couldn't", 'past'],
  ["is|are|am|does|do|isn't|aren't|doesn't|don't|can|cannot|can't|must", 'present'],
  ["will|won't|going to|'ll", 'future'],
  ["must not|mustn't|shall not|must never", 'forbidden'],
  ['than', 'than'],
  ['now|no longer|any more|anymore|yet|so far|to date', 'now'],
  ['exception|exceptions', 'change'],
  ['without exception|no exception|no exceptions', 'sweeping'],
  ['optional|voluntary|optionally', 'optional'],
  ['deadline|due|founded|established|born|died|launch|launches|launched|expires|expire|expiry|opens|opened', 'once'],
  ['starts|start|started|begins|begin|began|ends|end|ended|closes|close|closed|takes place|take place|held', 'once'],
  ['scheduled|signed|completed|goes live|go live|went live|effective|takes effect|date|set for|joined', 'once'],
];

/** A subject that only the sentences before can explain. */
export const PRONOUNS = 'it|they|he|she|this|that|these|those|which|who|its|their|his|her|such|both|either|neither|one';

/** Opens a phrase that names the occasion, which a later mention may leave out. */
export const OCCASION = '\\b(?:during|throughout|over the course of|at any (?:point|time|stage) (?:in|of|during))\\b.*';

/** Opposites that are both true of one thing, at different moments or of different parts. */
export const COMPATIBLE_OPPOSITES = 'start arrive buy add enable maximum new inside import hire';

export const SUMMARY_HEADINGS =
  'summary|overview|abstract|introduction|conclusion|conclusions|highlights|tl;dr|key points|at a glance|recap|faq';

/** A section under one of these speaks of a case of its own. */
export const CASE_HEADINGS =
  'option|alternative|alternatives|scenario|case|example|examples|before|after|old|new|current|proposed|proposal|' +
  'previous|future|background|motivation|history|for|against|pros|cons|myth|phase|step|plan|tier|version';

/** Meanings that go by another's name: they share words such as "pass", or rule it out, as a price does "free". */
export const KINDRED_MEANINGS: Readonly<Record<string, string>> = {
  '+succeed': '+approve',
  '-succeed': '-approve',
  '+high': '+rise',
  '-high': '-rise',
  '+enable': '+open',
  '-enable': '-open',
  cost: '-free',
};

/** Degrees of comparison that no suffix rule brings together, with the stem that stands for them. */
export const DEGREES: Readonly<Record<string, string>> = { best: 'better', good: 'better', worst: 'wors', bad: 'wors' };

export const DEFINITE = 'the|our|your|its|this|that';
export const DESCRIBED_NOUN =
  '^(?: [a-z]{3,20}){1,2}?(?=[.,;]|$| (?:is|was|will|has|by|before|at|on|in|to|when|and|covers)\\b)';

/** What sections are commonly about. With the endings below, these tell "Budget" from "Acme". */
export const TOPIC_HEADINGS =
  'agenda|analysis|appendix|approach|audience|budget|calendar|cost|data|deadline|delivery|design|detail|eligibility|' +
  'finance|food|format|goal|impact|method|money|note|outcome|outlook|people|policy|price|process|progress|purpose|' +
  'research|result|revenue|review|risk|safety|schedule|scope|service|setup|staff|status|strategy|support|team|' +
  'timeline|timetable|transport|travel|update|usage|venue|warranty';
export const TOPIC_ENDING = '(?:ing|[ts]ion|ment|ity|[ae]nce|ship|ure|ics|[^isu]s)$';

export const PERSONS: PhraseTable<'he' | 'she'> = [
  ['he', 'he'],
  ['she', 'she'],
];
