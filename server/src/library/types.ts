// The library's public types. They import nothing, since the package has no dependencies to import from.

/** UNCHECKED is no pass: no fault was found, but too little could be checked. */
export type Decision = 'PASS' | 'UNCHECKED' | 'REWRITE' | 'BLOCK';

/** A chat message in OpenAI's or Anthropic's shape, tool calls and their results included. */
export interface ChatMessage {
  readonly role: string;
  readonly content?: unknown;
  readonly tool_calls?: unknown;
  readonly tool_call_id?: unknown;
  readonly name?: unknown;
}

/** What the output answers: a prompt, or the messages before it. */
export type Context = string | readonly ChatMessage[];

export type Source =
  /** The source's own text, never a path. */
  | string
  /** The name's extension tells the format, as in `sales.csv`, and findings cite it. */
  | { readonly text: string; readonly name?: string }
  /** A file, folder or glob. */
  | { readonly path: string };

export type Evidence = Source | readonly Source[];

interface Band {
  readonly pass?: number;
  readonly block?: number;
}

type Weights = { readonly [Dimension in 'fcs' | 'rcs' | 'sas']?: number };
type Task = 'general' | 'qa' | 'reasoning' | 'dialogue';

/** The settings among them win over those of `plumbline.json`. */
export interface Options {
  /** The folder whose `plumbline.json` applies, and that paths start from. The working directory by default. */
  readonly root?: string;
  /** Of messages. English by default. */
  readonly locale?: 'en' | 'zh';
  /** `local` by default once its model is installed. */
  readonly tier?: 'rules' | 'local';
  readonly task?: Task;
  readonly sensitivity?: 'normal' | 'high';
  /** Instructions, in plain words, that the output must keep. */
  readonly constraints?: string[];
  readonly disabledRules?: string[];
  readonly weights?: { readonly [Name in Task]?: Weights };
  readonly thresholds?: { readonly [Score in 'hri' | 'fcs' | 'rcs' | 'sas']?: Band } & {
    readonly [Name in 'coverage' | 'support' | 'hedge' | 'blockFindings']?: number;
  };
}

/** Offsets are UTF-16 code units; lines and columns count from 1. */
export interface Place {
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly column: number;
}

export interface Citation extends Place {
  readonly path: string;
  readonly quote: string;
  readonly page?: number;
  readonly sheet?: string;
  readonly cell?: string;
}

/** Its place is in the output. */
export interface Finding extends Place {
  /** Such as `fcs/wrong-number`. */
  readonly rule: string;
  readonly dimension: 'fcs' | 'rcs' | 'sas' | 'form';
  readonly severity: 'error' | 'warning' | 'info';
  readonly message: string;
  readonly evidence: readonly Citation[];
  /** Where exactly one is right. A safe one may be applied unseen. */
  readonly fix?: { readonly start: number; readonly end: number; readonly text: string; readonly safe: boolean };
  readonly fingerprint: string;
}

/** Each lies in 0..1, and is `null` where there was nothing to measure. */
export type Scores = {
  readonly [
    Name in
      | ('fcs' | 'rcs' | 'sas' | 'hri')
      | ('entityMatch' | 'sourceAlignment' | 'numericAccuracy')
      | ('completeness' | 'logic' | 'causality')
      | ('intent' | 'context' | 'temporal')
  ]: number | null;
};

export interface Validation {
  readonly decision: Decision;
  /** The row of the gate that decided; `null` for a pass. */
  readonly decidedBy: 'hri' | 'fcs' | 'rcs' | 'sas' | 'findings' | 'coverage' | null;
  /** Why it is UNCHECKED. */
  readonly reason?: string;
  /** The tier that ran. */
  readonly tier: 'rules' | 'local' | 'review';
  readonly scores: Scores;
  /** Of the output's claims. */
  readonly coverage: { readonly checked: number; readonly total: number };
  readonly findings: readonly Finding[];
}

export interface Attempt extends Validation {
  readonly output: string;
}

export interface Rewrite {
  /** 1 or 2. */
  readonly number: number;
  /** Ready to send as the next user message: the refused text, its faults with their evidence, and what must stay. */
  readonly prompt: string;
  readonly previous: Attempt;
}

/** Is called with nothing for the first version, and with a Rewrite for each later one. */
export type Generate = (rewrite?: Rewrite) => string | Promise<string>;

export type Fallback = 'review' | 'safe-reply' | 'last-passed';

export interface GuardOptions extends Options {
  /** What BLOCK leads to. `review` by default. */
  readonly fallback?: Fallback;
  /** For `review`: asks a person, and gives the text that they approve, or nothing. */
  readonly review?: (attempts: readonly Attempt[]) => string | undefined | Promise<string | undefined>;
  /** For `safe-reply`: in place of the built-in one. */
  readonly safeReply?: string;
  /** For `last-passed`: the last version that passed. Without one, the fallback is `review`. */
  readonly lastPassed?: string;
  /** Whether the run is recorded in `.plumbline/learning/`. */
  readonly learning?: boolean;
}

interface Run extends Omit<Validation, 'decision'> {
  /** Every version, in order. The scores and findings above are those of the last. */
  readonly attempts: readonly Attempt[];
}

export interface Released extends Run {
  readonly decision: 'PASS' | 'UNCHECKED';
  readonly output: string;
}

export interface Blocked extends Run {
  readonly decision: 'BLOCK';
  readonly fallback: Fallback;
  /** What the fallback gave, never a refused version of its own accord. Missing while a review is still owed. */
  readonly output?: string;
}

export type Guarded = Released | Blocked;
