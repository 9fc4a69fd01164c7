import type { PhraseTable } from '../phrases';
import type { Stance } from '../stance';

/** Phrases that give a sentence its stance wherever they stand. */
export const CUES: PhraseTable<Stance> = [
  ['i think|i believe|i feel|i thought|we think|we believe|in my view|in my opinion|in our view|to my mind', 'opinion'],
  [
    "i suggest|we suggest|i recommend|we recommend|i propose|we propose|my recommendation|our advice|i'd|i would",
    'plan',
  ],
  ["we'd like|we would like|we should|let's|let us|we hope|i hope|it may be worth|it's worth|may wish to", 'plan'],
];

/** Phrases that give a sentence its stance when they open it. */
export const OPENERS: PhraseTable<Stance> = [
  ['if|suppose|supposing|imagine|assuming|what if', 'hypothetical'],
  ["please|do|don't|try|consider|remember|make sure|feel free|let me know", 'request'],
  ["here is|here are|here's|sure|thank you|thanks|dear|hi|hello|with warm wishes|kind regards|best regards", 'framing'],
];
