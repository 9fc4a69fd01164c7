/** How prose speaks of a workspace's files, commands and versions. Patterns over folded text, with code as `\uE001`. */

const CODE = '\uE001+';
const WORDS = (most: number) => `(?:[^ ]+ ){0,${most}}?`;
const NOUNS = (most: number) => `(?:(?!to |in |into |under |from |on )[^ ]+ ){0,${most}}?`;
const MAKES =
  'creat(?:e|es|ed|ing)|generat(?:e|es|ed|ing)|produc(?:e|es|ed|ing)|emits?|scaffolds?|touch|mkdir|introduc(?:e|ing)|recreate|reintroduce';
const SENDS =
  'sav(?:e|es|ed|ing)|writ(?:e|es|ten|ing)|outputs?|dump(?:s|ed)?|export(?:s|ed)?|cop(?:y|ies|ied)|renam(?:e|ing)|move|download(?:s|ed)?|extract(?:s|ed)?|compil(?:e|es|ed)|buil(?:ds|t)|log(?:s|ged)|cached?|install(?:s|ed)?|lands?|ends? up|leaves|record|store|symlink';
const GONE =
  'remov(?:ed|ing)|delet(?:ed|ing)|dropped|retired|deprecated|replaced|renamed|moved|merged|split|gone|obsolete';

export const PATH = {
  /** Ends where the path begins, and says that it need not be there. */
  ABSENT_BEFORE: `(?:(?:${MAKES}) (?:(?!in |under |from |using |with |by |see )[^ ]+ ){0,5}?|(?:${SENDS}) ${WORDS(9)}(?:to|as|into|in|at|under) ${WORDS(3)}|(?:add|adds|adding|start|make|write|writes|keep|need|needs) (?:an? |your |new |another )${NOUNS(3)}|(?:add|write|writes|outputs|commit|ignores?|ignored|excludes?|delete|remove) (?:the )?|new ${NOUNS(2)}(?:at |as )?|(?:called|named) |(?:${GONE}) (?:the |old |from )*|(?:old|former|legacy|no|not|nor|formerly|previously|was|were|instead of|rather than|without|optional|optionally|any|own) ${WORDS(1)}|(?:if|unless|whether|when there is|looks? for|checks? for|search(?:es)? for|falls? back to|defaults? to|default:) ${WORDS(3)})(?:${CODE},? (?:and |or )?)*[("']?$`,
  ABSENT_AFTER: `^[)"']? ?(?:[^ ]+ ){0,2}?\\(?(?:if (?:it|one|there|that|present|any|available|needed|missing|you)|when present|(?:is|are|was|were|has been|have been|gets?) (?:\\w+ly |auto-?|now |then )?(?:generated|created|written|built|produced|optional|git-?ignored|ignored|${GONE})|(?:does|do)(?: not|n't)(?: yet)? exist|(?:is|are) not (?:checked|committed|tracked|in)|no longer|will |would |to be (?:created|added|written)|generated|optional|git-?ignored|not (?:committed|checked|tracked|yet)|planned|→|->|=>)`,
  /** May name a file to come, or a made-up one. */
  DOUBTFUL: `(?:e\\.g\\.|for (?:example|instance)|such as|like|example|say|would|will|planned|todo|convention|pattern)`,
  /** The sentence is about something else than this workspace as it is now. */
  ELSEWHERE: `used to|no longer|not yet|(?:older|earlier|previous) versions?|upstream|downstream|(?:other|another|separate|sibling|external|private|target|their|your|user's|users'|consumer's|customer's|client's|host|generated|consuming) (?:[\\w-]+ )?(?:repo\\w*|projects?|apps?|applications?|codebases?|machines?|sites?|packages?|workspaces?|home)|(?:in|from|of) the (?!root|this|same|current|whole)[\\w\uE001/-]+ repo(?:sitory)?|(?:in|inside|on) the (?:container|image|server|host|bucket|device|archive|zip|tarball|sandbox)|at run ?time`,
  /** Things that are written with a slash, and are no files. */
  OTHER_KIND:
    'branch(?:es)?|routes?|endpoints?|urls?|imports?|packages?|modules?|labels?|models?|rules?|topics?|actions?|prefix|keys?|bucket',
  BRANCH: 'branch(?:es)?|prefix(?:es|ed)?|buckets?|urls?',
  /** Ends where a file is named that the reader is sent to. */
  POINTS_BEFORE: `(?:see|read|consult|check|open|edit|update|follow|refer to|look at|(?:lives?|is|are|defined|configured|declared|documented|described|listed|found|kept|located|set|starts?) (?:in|at)|entry ?point(?: is|:)?) (?:the )?$`,
  POINTS_AFTER: '^ ?(?:holds|contains|defines|has|lists|describes|explains|exports|configures|handles|is the)',
};

export const STATEMENT = {
  /** Before a command or version that the text does not stand behind. */
  DISOWNED_BEFORE: `(?:not|n't|never|no|nor|avoid|instead of|rather than|without|unlike|formerly|previously|dropped|drop|removed|old|legacy|from|until|before|was|were|if|e\\.g\\.,?|such as|would|will|plan\\w*|upgrad\\w+ to|mov\\w+ to|migrating to|since|(?:added|introduced|new|deprecated|available|fixed) in|older than|below)(?: (?!use |run )[^ ,;:]+| use| run){0,5}?(?:, [^ ,;]+)*,? \\(?$`,
  DISOWNED_AFTER: `^\\)?,? ?(?:[^ ]+ ){0,4}?(?:(?:is|are|was|were|has been|have been) (?:not|no longer|unsupported|banned|forbidden|too old|end|eol|planned|${GONE})|isn't|aren't|(?:does|do|will)(?: not|n't)|won't|no longer|breaks|fails|corrupts?|or (?:older|earlier|lower|below)|and (?:older|earlier|below)|users)`,
  /** Leads into a code block that is not to be followed. */
  WARNS_OFF: "(?:not|n't|never|avoid|instead of|old)(?: \\w+){0,4}:$",
  /** Says that it is yet to be made. */
  TO_BE_ADDED: `(?:add|create|define|introduce|write)(?:s|ing)? ${WORDS(6)}(?:scripts?|targets?|recipes?|tasks?|commands?)|(?:scripts?|targets?) (?:called|named)`,
  OFFERS_CHOICE: 'or|equivalent|\uE001 ?/',
  EXCEPTION:
    'except|exception|unless|only for|alternatively|or (?:use|with|run)|if you (?:use|prefer|are using)|also works?',
  /** In documentation, a version is this project's only where it is said to be. */
  REQUIRES: 'requir\\w+|needs?|prerequisites?|built (?:with|on)|written in|runs on|uses|targets|minimum|at least|stack',
  MINIMUM_BEFORE: '(?:at least|minimum(?: of| is|:)?|min\\.?) $',
  MINIMUM_AFTER: '^ ?(?:\\+|\\(?(?:or|and) (?:later|newer|higher|above|up|greater|more recent))',
  /** One of several versions, of which the manifest names one at most. */
  SERIES_AFTER: '^ ?(?:,|or|and|to|through|-|–|/|~) ?v?\\d',
  COUNTS_AFTER: '^ (?:times|files|tests|seconds|minutes|levels|steps|spaces|lines)',
  SCRIPT_AFTER: '^ (?<runner>npm |make |just )?(?:script|target|recipe)',
  USES_MANAGER: '(?:use|uses|using|with|via|manager(?: is|:)|managed by) (?:only )?$',
};

export const NAME = {
  SETTING: 'options?|settings?|config(?:uration)? keys?|environment variables?|env vars?',
  FLAG: 'flags?|options?|switch|pass(?:ing)?',
  PROGRAM: 'npm|npx|pnpm|yarn|node|deno|git|docker|pip|cargo|curl|tsc|pytest|chrom(?:e|ium)',
  /** The name belongs to someone else, or to another time. */
  FOREIGN: `${GONE}|previous\\w*|former\\w*|legacy|old|planned|future|would|unlike|similar|equivalent|same as|like|such as|e\\.g\\.|for example|native|built-?in|standard|polyfill|browsers?|node(?:\\.?js)?|python|third-party|underlying|passed (?:on |through |directly )?to|forwarded|your|not|no|n't|cannot|instead|happened|\\w+'s`,
};
