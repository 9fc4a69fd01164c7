/** How a prompt file words its rules. Patterns over folded text, with quotations and code as `\uE001`. */

const VERBS =
  'use keep make include contain mention add answer reply respond return output provide present format structure put ' +
  'wrap start begin open end finish close sign limit stay stick ensure be have write run commit push pull merge rebase ' +
  'squash edit modify change update touch create delete remove install import export indent name call log print throw ' +
  'catch raise ask confirm check test lint build deploy release publish document comment explain describe give offer ' +
  'suggest recommend cite quote link list show share reveal disclose tell say speak talk address greet thank apologize ' +
  'apologise promise discuss refer escalate translate summarize summarise mock stub pin bump amend force-push store ' +
  'send read search browse guess assume follow prefer favor favour choose pick set declare define annotate type ' +
  'validate handle retry wait proceed continue stop refactor rename generate produce aim target cap bold highlight ' +
  'number sort group split separate spell capitalize capitalise round convert treat work go do leave place prefix ' +
  'attach append insert request collect state repeat restate communicate manage execute apply enable disable allow ' +
  'hardcode hard-code cache save fix review verify compare issue approve refund book cancel acknowledge introduce emit';

const IMPERATIVE = `(?:${VERBS.replaceAll(' ', '|')})`;
const OPENER =
  '(?:(?:please|also|and|but|so|then|just|only|finally|simply|we|you|do|remember to|make sure to|be sure to) ){0,3}';
const MODAL =
  'must|should|shall|needs? to|ha(?:s|ve) to|are to|is to|ought to|(?:is|are) (?:required|mandatory|expected)';
const BAN =
  "do not|don't|dont|never|not (?:allowed|permitted)|(?<!(?:is|are|was|were|does|did|has|have) )not|cannot|can't|mustn't|shouldn't|avoid(?:ing|ed)?|refrain from|under no circumstances|no need to|leave out|omit|skip|exclude|forbidden|prohibited|banned|disallowed|off[- ]limits|steer clear of";

/** Leaves a rule in force for as long as nobody says otherwise. */
const ASKED = '(?:(?:the user|i|you are|explicitly|specifically) ){0,2}(?:ask|request|tell|told|instruct)';

export const NORM = {
  BREAK: `[;:(),—]| [-–] |(?= (?:unless|because|since|so that|so (?:we|it|the|they|you)|as (?:it|they|this)|rather than|instead of|but|in order to|to (?:keep|avoid|prevent|save|ensure|help|reduce|make)) )| (?:and|so|then|or) (?=${OPENER}(?:always|never|do not|don't|avoid|${IMPERATIVE} (?!(?:or|and|of|in|for|with) )))`,
  BAN: `(?:${BAN}|^${OPENER}no)(?! (?:only|just|forget|hesitate|fail|more|less|fewer|longer than|shorter|greater))`,
  ORDER: `^\\W{0,3}${OPENER}(?:always|${IMPERATIVE}(?! (?:is|are|was)\\b))|${MODAL}|always|make sure|(?:project|repo|repository|codebase|team) uses|(?:is|are) (?:written|formatted|indented|named|limited|capped|managed)`,
  LEADING_VERB: `^\\W{0,3}${OPENER}(?:always |(?:${BAN}) (?:ever )?)?(?<verb>${IMPERATIVE})`,
  MODAL,
  PERMITS:
    "(?:you (?:may|can)|feel free to|it(?: is|'s) (?:fine|ok|okay) to|(?:is|are) (?:fine|ok|okay|allowed|permitted|welcome))(?!not|'t| not| only)",
  ABSOLUTE:
    'always|never|must|every|all|each|any|everything|everywhere|only|exclusively|ever|regardless|no exceptions?|under no circumstances',
  SOFT: 'might|would|could|usually|generally|normally|typically|by default|default to|sometimes|occasionally|ideally|where possible|if possible|consider|try to|sparingly|(?<!at )most|some|too|unnecessar\\w+|excessive\\w*|overus\\w+|needless\\w*|yet|for now|at first|initially',
  PAST: 'used to|no longer|previously|formerly|(?:older|earlier|previous|old) (?:versions?|rules?|guid\\w+)',
  EXCEPTION: `(?<!no |without )exceptions?(?= (?:is|are|to|for|applies)|:)|except|unless(?! ${ASKED})|apart from|other than|aside from|save for|overrides?|takes? precedence|unlike|contrary to|only (?:if|when|after)`,
  /** Goes on from the case that the sentence before set. */
  CARRIES_ON:
    '^(?:then|otherwise|in that case|in (?:those|such|these) |if so|after that|afterwards|for (?:those|these|them))|(?<!^)there(?! (?:is|are))|elsewhere|everywhere else|the rest|other',
  OVERRIDES: 'overrid\\w+|precedence|supersed\\w+|wins|unlike|differs?|exception to|(?:does|do) not apply',
  LOCAL: 'here|this (?:package|folder|directory|module|service|app|task|prompt)|these files',
  REASON:
    '^(?!.* (?:must|never|always) )(?:unless|because|since|so (?:that|we|it|they|you)|as|in order to|to|which|that way|this|it|they|for (?:example|instance|clarity|consistency|readability|brevity|safety|speed)|e\\.g|i\\.e|such as|even|regardless|no matter|whatever)',
  CONDITION:
    '^(?:but |and )?(?:only )?(?:if|when|whenever|while|where|for|in|on|at|inside|within|under|during|before|after|once|until|with|outside)',
  SUPPOSES: '^if',
  /** A negation after one of these belongs to the case, and bans nothing. */
  SUBORDINATES: '(?<!^|sure |ensure )(?:if|when|whenever|while|where|that|which|who)',
  /** From here on, a clause narrows its own rule. */
  NARROWS:
    '(?<!^)(?:if|when|whenever|while|where|for|in|on|inside|within|under|during|that|which|who|before|after|until|once|outside)',
  INSTEAD: '^(?:rather than|instead of|not|never(?= \uE001| \\w+$))',
  /** A case that takes in every case, up to the end of its phrase. */
  EVERY_CASE: '(?:(?:in|on|for|after|at the end of) |^)(?:every|each|all) [a-z]+(?: [a-z]+)?',
  /** Leaves no room for a narrower case. */
  TOTAL: 'anywhere|ever|under (?:no|any) circumstances|no exceptions?|without exception|at all|for any reason',
  LANGUAGE: 'language',
  WITHOUT: 'without',
  EITHER: 'or|nor',
  /** Labels and headings that confine the rules under them. */
  SCOPE_TITLE: `^(?:if|when|for|in|on|during|while)|(?:step|phase|stage|mode|option|case|scenario|level|tier|variant|persona|round|turn)s?|only|legacy|new code|exceptions?|front-?end|back-?end|client|server|web|mobile|ios|android|desktop|api|cli|sdk|library|scripts?|tests?|docs|documentation|production|staging|development|local|ci|internal|external|public|private|free|paid|premium|beginners?|experts?|children|adults|e-?mails?|sms|chat|voice|slack|twitter|linkedin|python|(?:java|type)script|java|go|rust|ruby|php|swift|kotlin|c\\+\\+|sql|css|html|yaml|json|markdown|shell|bash|makefiles?|windows|linux|macos|\uE001|\\w+/`,
  GENERAL_LABEL:
    '^\\W*(?:(?:very |key |general |hard |final |critical |golden )?(?:rules?|notes?|important|critical|warning|caution|remember|reminder|tip|format(?:ting)?|output|style|tone|language|length|constraints?|requirements?|guidelines?|conventions?|indentation|naming|tooling|do|always|must)(?: \\d+)?\\W*)+$',
  BAN_LEAD: `^\\W*(?:(?:you |please |things to |what )?(?:must |should |will )?(?:never|do not|don't|don'ts|not|avoid|forbidden|prohibited)(?: to)?(?: do)?(?: (?:any of )?(?:the following|these|this))?|anti-?patterns?|(?:forbidden|prohibited) \\w+)\\W*$`,
  /** Follows a number. */
  UNIT: '^\\+?[ -]?(?:(?:or (?:more|less|fewer)|full|short|complete|brief|distinct|separate|different) )?(?<unit>%|[a-z]{2,20})',
  UNIT_BEFORE: '(?<unit>word|character|line|sentence) (?:count|limit)|(?<columns>line (?:length|width))',
  BOUND_WORDS:
    'at (?:most|least)|(?:no|not) (?:more|less|fewer|longer|shorter|greater) than|(?:more|less|fewer|longer|shorter|greater) than|or (?:more|less|fewer|longer|shorter)|up to|within|max(?:imum)?|min(?:imum)?|limit(?:ed)?|cap(?:ped)?|exceeds?|under|over|below|above|between|exactly|about|around|long|in length|length|total|a single|single',
};

export const SAMPLE = {
  ANSWER:
    '^\\W*(?:(?:an?|the|your|example|sample|expected|correct|good|ideal|model|desired|final|valid|json) ){0,3}(?:outputs?|responses?|answers?|repl(?:y|ies)|assistant|a|ai|bot|agent|you)(?: examples?)?(?: #?\\d{1,2})?(?: \\([^()]*\\))?\\W*$|(?:example|sample)(?: of)?(?: an?| the)?(?: good| correct| valid)? (?:outputs?|responses?|answers?|repl(?:y|ies))|(?:good|ideal|correct|typical|valid) (?:output|response|answer|reply) (?:looks|would|reads|is)',
  INPUT:
    '^\\W*(?:(?:example|sample) )?(?:input|user|customer|human|question|q|query|request)(?: (?:message|input|\\d{1,2}))?\\W*$',
  SHOWN:
    "^\\W*(?:\\w+ ){0,2}(?:examples?|samples?)(?: [\\w#-]+){0,3}\\W*$|(?:for example|for instance|e\\.g\\.|(?:here is|here's) an example[\\w ]*|like this)\\W*$|^\\W*(?:good|correct|right)\\W*$",
  WRONG:
    "^(?:\\W*(?:\\w+ ){0,2}(?:bad|wrong|incorrect|invalid|poor|broken|malformed|rejected|negative|counter-?example|anti-?pattern)(?:,? [\\w',()-]+){0,8}|.{0,60}(?:(?:not|never|don't|avoid) (?:\\w+ ){0,3}(?:this|these|to do))|\\W*(?:avoid|don't|not|before|too \\w+))\\W*$|❌|✗",
  RIGHT: 'good|correct|right|better|ideal|after',
  /** Shows a form to fill in. */
  SHAPE: 'format|template|schema|shape|structure|usage|rules',
  SEVERAL: 'examples|outputs|responses|answers|replies',
  LEADS_ON: ':\\W*$',
};

/** Words that one rule may have and its opposite lack. */
export const FILLERS =
  'always please ever yourself directly immediately first simply strictly exclusively everything everywhere anywhere ' +
  'anything nothing else circumstance time sure ensure remember need required mandatory allowed permitted fine feel free ok okay ' +
  'code codebase project repo repository whole entire full single one kind sort form way throughout across strongly ' +
  'response reply answer output user customer text content straight automatically regardless prefer favor';

/** Verbs that say no more than "have it there". */
export const LIGHT_VERBS =
  'use include add write put provide give contain have make do be present format return emit produce generate insert ' +
  'append attach place end start begin finish close open respond stick go choose pick apply follow structure offer';

/** Verbs that only carry a limit or a choice. */
export const CARRYING_VERBS =
  'keep stay aim target run set list speak talk communicate manage install wrap suggest work name spell';

/** With one of these, naming a thing is no wish for it. */
export const HOSTILE_VERBS =
  'remove delete replace flag report check review convert migrate read find fix detect strip reject refuse decline';

/** Each line is one key, its first word. */
export const SAME_MEANING = [
  'edit|edits|editing|edited|modify|modifies|modifying|modified|change|changing|touch|alter|update|updating',
  'run|runs|running|execute|executing',
  'test|tests|test suite',
  'ask|asking|confirm|confirming|confirmation|ask for confirmation|asking for confirmation|ask for permission|ask permission|permission|approval|consent|check with',
  'delete|deleting|remove|removing',
  'mention|mentioning|discuss|talk about|refer to|bring up',
  'reveal|disclose|share',
  'apologise|apologize|apology|apologies|apologizing|apologising',
  'emoji|emojis',
  'e2e|end-to-end|end to end',
  'manual|manually|by hand',
  'main|master|main branch',
  'pr|prs|pull request|pull requests',
  'cite|citation|citations',
  'before|prior to',
  'comment|comments|code comments',
  'commit|commits|committing',
  'dependency|dependencies',
  'docstring|docstrings',
  'semicolon|semicolons',
  'annotation|type hints|type annotations',
  'forcepush|force-push|force push|force-pushing',
];

/** For each matter, the words that only name it, and the options of which one can hold at a time. */
export const CHOICES: Readonly<Record<string, { readonly about: string; readonly options: readonly string[] }>> = {
  nodePackages: { about: 'package manager dependency script command add', options: ['npm', 'pnpm', 'yarn', 'bun'] },
  pythonPackages: {
    about: 'python package manager dependency add',
    options: ['pip', 'uv', 'poetry', 'pipenv', 'conda'],
  },
  nodeTests: { about: 'test unit runner framework new', options: ['jest', 'vitest', 'mocha'] },
  pythonTests: { about: 'test unit runner framework new', options: ['pytest', 'unittest'] },
  nodeFormatter: { about: 'formatter file', options: ['prettier', 'biome'] },
  indent: {
    about: 'indent indentation level file',
    options: ['tabs|tab characters|tab indentation', 'spaces|space indentation|-space'],
  },
  quotes: { about: 'string literal', options: ['single quotes|single-quoted', 'double quotes|double-quoted'] },
  naming: {
    about: 'name case',
    options: ['camelcase|camel case', 'snake_case|snake case', 'pascalcase|pascal case', 'kebab-case|kebab case'],
  },
  data: {
    about: 'valid object raw result document',
    options: ['json', 'yaml', 'xml', 'csv', 'plain text|plain prose|prose', 'markdown'],
  },
  exports: { about: 'module', options: ['default export|default exports', 'named export|named exports'] },
  modules: { about: 'module syntax import', options: ['esm|es modules', 'commonjs'] },
  merging: { about: 'pr branch', options: ['squash-merge|squash merge|squash merges', 'merge commit|merge commits'] },
  tone: {
    about: 'tone register style voice language',
    options: ['formal|formally', 'casual|casually|informal|informally'],
  },
  units: { about: 'unit measurement system', options: ['metric', 'imperial'] },
  spelling: { about: 'english', options: ['british|uk spelling|uk english', 'american|us spelling|us english'] },
  dates: { about: 'date', options: ['yyyy-mm-dd|iso 8601', 'mm/dd/yyyy', 'dd/mm/yyyy'] },
  tense: { about: '', options: ['past tense', 'present tense|imperative mood|imperative'] },
  person: { about: '', options: ['first person', 'third person'] },
};

/** Puts a schema from front matter into words that the constraint reader takes. */
export const SCHEMA_LEAD = 'Reply in JSON that follows this schema:';
