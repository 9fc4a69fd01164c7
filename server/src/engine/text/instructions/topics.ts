import * as en from '../en/instructions/topics';
import * as zh from '../zh/instructions/topics';
import { Cue, type Hit } from './cue';

/** Patterns over folded text. The flags are given once, with the English wording. */
export interface TopicWording {
  /** How an instruction names the topic. */
  readonly named: string;
  /** Wording that rules the topic out without a "not": "vegetarian", "stay in character". */
  readonly implied?: string;
  /** How a text takes the topic up. */
  readonly said?: string;
  /** For a topic that can be asked for: a text with none of this surely lacks it. */
  readonly shown?: string;
  readonly includes?: readonly string[];
  /** It binds the writer to something. */
  readonly isCommitment?: boolean;
  /** Its wordings are the act itself, so no other sign of a promise or a request is needed. */
  readonly isAct?: boolean;
  /** Its name means something else unless a promise is what is ruled out: "results". */
  readonly needsPromise?: boolean;
  /** To name it is to take it up, though no figure is given. */
  readonly isShownByName?: boolean;
  readonly isRole?: boolean;
  readonly isDiet?: boolean;
  /** A way of writing, which a denial does not excuse. */
  readonly isConvention?: boolean;
}

export type TopicId = keyof typeof en.TOPICS;
type Use = 'named' | 'implied' | 'said' | 'shown';

const IDS = Object.keys(en.TOPICS) as TopicId[];
const cues = new Map<string, Cue>();

export const traitsOf = (topic: TopicId): TopicWording => en.TOPICS[topic];

/** The topic that a folded subject names, among those that have wording for the use. */
export function topicNamed(subject: string, use: 'said' | 'shown', isPromise = false): TopicId | undefined {
  return IDS.find((topic) => {
    const traits = traitsOf(topic);
    return traits[use] && (isPromise || !traits.needsPromise) && cueOf(topic, 'named').test(subject);
  });
}

export const topicsImplied = (folded: string): (Hit & { topic: TopicId })[] =>
  IDS.flatMap((topic) =>
    cueOf(topic, 'implied')
      .findAll(folded)
      .slice(0, 1)
      .map((hit) => ({ ...hit, topic })),
  );

/** Whether the text speaks of the topic, by its name or in its usual words. */
export const isAbout = (folded: string, topic: TopicId): boolean =>
  (['named', 'implied'] as const).some((use) => cueOf(topic, use).test(folded)) || wordingsIn(folded, topic).length > 0;

export function wordingsIn(folded: string, topic: TopicId): Hit[] {
  const included = (traitsOf(topic).includes ?? []) as TopicId[];
  return [topic, ...included].flatMap((each) => cueOf(each, 'said').findAll(folded)).sort((a, b) => a.start - b.start);
}

export const isShownIn = (folded: string, topic: TopicId): boolean => cueOf(topic, 'shown').test(folded);

function cueOf(topic: TopicId, use: Use): Cue {
  let cue = cues.get(topic + use);
  if (!cue) cues.set(topic + use, (cue = new Cue(traitsOf(topic)[use], zh.TOPICS[topic][use])));
  return cue;
}
