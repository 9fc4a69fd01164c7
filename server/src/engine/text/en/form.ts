/** What opens a bracketed gap: "[Insert date]". */
export const GAP_VERBS = 'insert|add|enter|fill in|include|specify|describe|your|placeholder|todo|tbd|tbc';

/** What a bracketed gap may ask for on its own: "[Company name]". */
export const GAP_NOUNS =
  "(?:(?:company|client|customer|recipient|sender|project|product|author|manager|contact|start|end|due|full|job|phone|email)(?:'s)? )" +
  '(?:name|date|title|number|address)|name|date|amount|address|citation needed';

export const FILLER = 'lorem ipsum';

/** A prompt with one of these asks for gaps. */
export const TEMPLATE_WORDS = 'template|templates|placeholder|placeholders|fill-in|blanks';

/** No sentence ends on one of these. */
export const OPEN_ENDINGS =
  'the|a|an|and|or|but|of|because|although|whereas|which|whose|than|including|such as|its|their|our|your|if|unless';

const REVISE =
  'revise|rewrite|expand|shorten|adjust|tweak|refine|rephrase|reformat|elaborate|tailor|translate|condense';

/** What a chatbot says about itself or its reply, wherever in a sentence. */
export const RESIDUE =
  'as an ai(?: language model| model| assistant)?,? i\\b|as a (?:large )?language model,? i\\b|' +
  "i(?:'m| am) (?:just |only )?an ai\\b|my (?:last )?(?:knowledge (?:cut-?off|update)|training (?:cut-?off|data))|" +
  "i (?:do not|don't) have (?:access to )?real-time|" +
  `(?:would you like|do you want|if you(?:'d| would) like|if you want|if you need) me to (?:${REVISE})|` +
  '^regenerate response$|^copy code$';

/** How a chatbot hands over what was asked for. Each counts only at the start of the text. */
export const HANDOVER =
  '(?:sure|certainly|of course|absolutely|great question)(?: thing)?(?:!$|[,!.] here)|' +
  "here(?:'s| is) (?:the|a|an|your) (?:revised|rewritten|polished|requested) .{0,60}:$|" +
  "here(?:'s| is) .{0,60} you (?:asked for|requested)";

export const NUMBERED_PARTS = 'step|chapter|part|section|phase|stage|article';

export const EXHIBITS = { table: 'table', figure: 'figure|fig\\.', appendix: 'appendix|annex' };

/** After "Table 3", these place it in another work. */
export const IN_ANOTHER_WORK = 'of|in|from';

export const CLEAN_UP_PLAN =
  '(?:clean[- _]?up|cleaning|deletion|removal|purge|housekeeping|decommissioning)[- _](?:plan|proposal)|' +
  'plan (?:to|for) (?:clean|delet|remov|purg|free(?:ing)? up)';

/** Plain words for a deletion that cannot be taken back. */
export const FOR_GOOD =
  'permanent|for good|irreversibl|irrevocabl|irrecoverabl|unrecoverabl|forever|no undo|no way (?:back|to (?:undo|recover|restore|get))|' +
  "(?:not|n't|never) (?:be )?(?:undo|revers|recover|restor|retriev)|(?:not|n't) get (?:it|them) back|" +
  '(?:empt(?:y|ies|ied|ying)|bypass\\w{0,3}|skip\\w{0,4}) (?:the )?(?:trash|recycle bin)|(?:trash|recycle bin) (?:is|will be) emptied';

/** Before "permanent", these say the opposite. */
export const NOT_FOR_GOOD = "(?:not|n't|nothing|never|no files?)(?: [a-z]{2,10}){0,3} ";

export const PURGING = 'purge|purges|purged|wipe|wipes|wiped|shred|shredded|hard-delete|hard delete|hard-deleted';
