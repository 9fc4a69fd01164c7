import { HAN_CHARACTER } from '../language';
import type { Span } from '../span';

export interface Hit extends Span {
  readonly text: string;
  /** The named groups that took part. */
  readonly parts: Readonly<Partial<Record<string, Span & { readonly text: string }>>>;
}

const NOT_INSIDE_A_WORD = '(?:(?<![a-z])|(?![a-z]))';

/** One wording, as an English and a Chinese pattern over folded text. Each is compiled when it is first needed. */
export class Cue {
  private english?: RegExp;
  private chinese?: RegExp;

  constructor(
    private readonly en: string | undefined,
    private readonly zh?: string,
  ) {}

  test(text: string): boolean {
    return this.patternsFor(text).some((pattern) => text.search(pattern) >= 0);
  }

  find(text: string): Hit | undefined {
    return this.findAll(text)[0];
  }

  findAll(text: string): Hit[] {
    const hits: Hit[] = [];
    for (const pattern of this.patternsFor(text)) {
      pattern.lastIndex = 0;
      for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
        hits.push(hitOf(match));
        if (!match[0]) pattern.lastIndex++;
      }
    }
    return hits.sort((a, b) => a.start - b.start);
  }

  private patternsFor(text: string): RegExp[] {
    const patterns: RegExp[] = [];
    if (this.en)
      patterns.push((this.english ??= new RegExp(`${NOT_INSIDE_A_WORD}(?:${this.en})${NOT_INSIDE_A_WORD}`, 'dg')));
    if (this.zh && HAN_CHARACTER.test(text)) patterns.push((this.chinese ??= new RegExp(this.zh, 'dg')));
    return patterns;
  }
}

/** Pairs two languages' patterns by name. */
export function cuesOf<Name extends string>(
  en: Record<Name, string>,
  zh: Partial<Record<NoInfer<Name>, string>>,
): Record<Name, Cue> {
  const names = Object.keys(en) as Name[];
  return Object.fromEntries(names.map((name) => [name, new Cue(en[name], zh[name])])) as Record<Name, Cue>;
}

/** The name of the first cue that the text has. */
export const firstCue = <Name extends string>(cues: Record<Name, Cue>, text: string): Name | undefined =>
  (Object.keys(cues) as Name[]).find((name) => cues[name].test(text));

function hitOf(match: RegExpExecArray): Hit {
  const parts: Record<string, Span & { text: string }> = {};
  for (const [name, text] of Object.entries<string | undefined>(match.groups ?? {})) {
    const [start = 0, end = 0] = match.indices?.groups?.[name] ?? [];
    if (text !== undefined) parts[name] = { start, end, text };
  }
  return { start: match.index, end: match.index + match[0].length, text: match[0], parts };
}
