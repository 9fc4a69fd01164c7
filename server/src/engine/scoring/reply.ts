import type { Conversation } from '../documents/conversation';
import type { Turn } from '../documents/document';
import { isClaim } from '../evidence/claims';
import type { Evidence } from '../evidence/evidence';
import { withSources, type Grounds } from '../evidence/given';
import { resultsFor, sourceOfResult } from '../evidence/results';
import type { Meanings } from '../heads/encoder/meanings';
import type { JudgedClaim } from '../rules/rule';
import { Ledger } from '../state/ledger/ledger';
import { defineMessages } from '../text/message';
import type { ClaimJudge } from './claim-judge';
import { heldToRecord } from './on-record';

const say = defineMessages('reply', {
  noResult: { en: 'Not checked: no tool result bears on it.', zh: '未检查：没有与之相关的工具结果。' },
});

/** The claims of a reply, each held against its grounds and the tool results before it that bear on it. */
export function judgeReply(
  reply: Turn,
  { evidence, given }: Grounds,
  judge: ClaimJudge,
  conversation?: Conversation,
  meanings?: Meanings,
): JudgedClaim[] {
  const ledger = conversation && Ledger.of(conversation);
  if (!ledger?.hasResults(ledger.placeOf(reply))) return judge.judgeAll(reply, evidence, given, meanings);

  let withResults: Evidence | undefined;
  return reply.sentences.filter(isClaim).map((sentence) => {
    const results = resultsFor(sentence, ledger.conversation);
    const sources = results.flatMap((result) => sourceOfResult(result) ?? []);
    if (sources.length || evidence.sources.length) {
      withResults = withSources(evidence, sources, withResults);
      return heldToRecord(judge.judge(sentence, withResults, given), ledger, results);
    }
    const unchecked = {
      measure: 'statement',
      verdict: 'unchecked',
      span: sentence.prose.whole,
      message: say.noResult(),
    } as const;
    return { sentence, verdict: 'unchecked', observations: [{ ...unchecked, rule: 'fcs/unsupported-claim' }] };
  });
}
