import * as z from 'zod';
import type { Reply } from '../../workflows/routes/route';

const text = z.string().nullish().catch(undefined);
const Part = z.object({ content: text, refusal: text }).nullish();
const LogProbabilities = z
  .object({ content: z.array(z.object({ logprob: z.number() })) })
  .nullish()
  .catch(undefined);

/** A whole completion, or one event of a stream. Only what we read is held to a shape. */
const Completion = z.object({
  model: text,
  choices: z.array(z.object({ message: Part, delta: Part, finish_reason: text, logprobs: LogProbabilities })).nullish(),
  usage: z.object({ prompt_tokens: z.number().positive(), completion_tokens: z.number() }).nullish().catch(undefined),
});

/** The reply so far, with one more completion or event added. Reasoning comes in other fields, and is left out. */
export function extended(reply: Reply, event: unknown): { reply: Reply; piece: string; logProbabilities?: number[] } {
  const { model, choices, usage } = Completion.safeParse(event).data ?? {};
  const [choice] = choices ?? [];
  const part = choice?.delta ?? choice?.message;
  const piece = part?.content ?? '';
  const isRefusal = !!part?.refusal || reply.finishReason === 'refusal';
  return {
    piece,
    logProbabilities: choice?.logprobs?.content.map(({ logprob }) => logprob),
    reply: {
      text: reply.text + piece,
      model: [model, reply.model].find(Boolean) ?? undefined,
      finishReason: isRefusal ? 'refusal' : ([choice?.finish_reason, reply.finishReason].find(Boolean) ?? undefined),
      usage: usage ? { input: usage.prompt_tokens, output: usage.completion_tokens } : reply.usage,
    },
  };
}
