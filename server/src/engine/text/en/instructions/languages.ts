import { REPLY } from './sentences';

export const LANGUAGE_USE = {
  LEAD: `(?:(?:in|into|only|entirely|use|using|speak|except|but|language:)(?: (?:the|only|entirely|simplified|traditional|plain|simple|formal|fluent|british|american|brazilian|mandarin|clear))*|(?:translate|switch)(?: \\S+){0,8} to(?: simplified| traditional)?) $`,
  /** After the name of a language, anything else makes it an adjective: "in French cuisine". */
  TAIL: '^(?: language| text)?(?:[.,;:!?)]|$| (?:only|and|with|from|please|for|throughout|in|at|no|using|unless|even|regardless|is allowed|so|as|but|too|instead|now|this|whatever|because|that|about|where|what|how|why|when|whether))',
  OF_THE_REPLY: `${REPLY}|respond|write|written|rewrite|speak|talk|translate|explain|confirm|tell|say it|continue|switch|use|using|only|entirely|everything|whole thing|be|it|them|please|language|^(?:\\w+ )?in`,
  OF_A_PIECE:
    "how (?:do|would|to)(?: \\w+)? say|translation (?:for|of)|what(?:'s| is| does)|word for|means?|called|names?|titles?|terms?|phrases?|greeting|(?:start|begin|end)s? with|both|bilingual|then in|also in|each|may|can (?:stay|be|remain)|is written|(?:i|we) (?:speak|wrote|am)",
  /** What follows the translation may be in any language. */
  TRANSLATES_FIRST: 'translate .{1,120} (?:and then|then|and explain)',
  REGARDLESS: '(?<!in )whatever|regardless|no matter|even',
  MIRRORS:
    "(?:same language|language of the (?:user|customer|question|message)|(?:user|customer)'s (?:own )?language|language (?:that )?(?:the \\w+|they|i) (?:uses?|writes?))",
};

/** Grammar words that tell languages of the Latin script apart. */
export const GRAMMAR_WORDS = {
  english:
    'the and of to is are you your with that this for it we will have be not can what from after before there they their were would should could which when than then about into many his she by',
  spanish:
    'la de en un se su al sí nuestro usted el los las del que es una por con para su está y pero como más puede muy gracias',
  french:
    'la de en un se il ne sont le les des est une et vous nous pour dans pas qui avec sur votre je du au ce merci',
  german: 'der die das und ist nicht ein eine sie mit für auf ich wir zu von den ihre sich danke',
  portuguese: 'de um se ao os uma não com para você é do da em seu sua são mais que obrigado',
  italian: 'la un si del le il che di è per una non con sono gli della più questo anche grazie',
  dutch: 'het een van en niet je voor met zijn dat op ik wij uw',
};
