import type { Sentence } from '../../documents/document';
import { dependenciesOf, type Dependency } from '../../evidence/repository/dependencies';
import { nameOf } from '../../evidence/repository/listing';
import { agrees, lowestOf } from '../../evidence/repository/versions';
import { defineMessages } from '../../text/message';
import { STATEMENT, wordsAroundCode } from '../../text/repository/cues';
import { versionsOf, type VersionMention } from '../../text/repository/versions';
import type { Observation } from '../rule';
import { confirmed, refuted, replacing, statementsOf, voiceOf, type PromptRule } from './subject';

export const wrongVersion: PromptRule = {
  id: 'fcs/wrong-version',
  *check({ document, place }) {
    if (!place) return;
    for (const sentence of statementsOf(document)) {
      const mentions = versionsOf(sentence.prose);
      if (!mentions.length || (voiceOf(document) === 'documentation' && !statesRequirement(sentence))) continue;
      for (const mention of mentions) {
        const declared = dependenciesOf(place).filter(
          (dependency) => mention.names.includes(dependency.name) && agrees(mention, dependency) !== undefined,
        );
        yield* judge(mention, declared, sentence);
      }
    }
  },
};

const say = defineMessages('wrong-version', {
  agrees: { en: '{file} has {name} {versions}.', zh: '{file} 中是 {name} {versions}。' },
  wrong: {
    en: 'This says {said}, but {file} has {name} {versions}.',
    zh: '此处是 {said}，但 {file} 中是 {name} {versions}。',
  },
});

/** In a workspace of several packages, any one of them may be meant. */
function judge(mention: VersionMention, declared: readonly Dependency[], sentence: Sentence): Observation[] {
  const floors = mention.isMinimum ? declared.filter(({ isSupportRange }) => isSupportRange) : [];
  const deciding = floors.length ? floors : declared;
  const witness = deciding.find((dependency) => agrees(mention, dependency));
  const shown = witness ?? deciding[0];
  if (!shown) return [];
  const { name, versions, place } = shown;
  const sides = { name, versions, file: nameOf(place.file.path.replaceAll('\\', '/')) };
  const span = sentence.locate(mention);
  if (witness) return [confirmed(span, say.agrees(sides), [place])];
  const [right, other] = new Set(deciding.map((dependency) => lowestOf(dependency, mention.version)));
  const fix = replacing(sentence.locate(mention.versionSpan), other ? undefined : right);
  return [refuted(span, say.wrong({ ...sides, said: sentence.prose.slice(mention) }), { evidence: [place], fix })];
}

function statesRequirement({ prose, block }: Sentence): boolean {
  const heading = block.kind === 'item' ? block.heading?.sentences[0]?.prose : undefined;
  return [prose, heading].some((one) => one && STATEMENT.REQUIRES.test(wordsAroundCode(one)));
}
