import type { PromptFormat } from './names';

export type Shape = 'text' | 'flag' | 'list' | 'map';

interface FieldSet {
  /** The shapes that each field may have; none listed for any. */
  readonly known: Readonly<Record<string, readonly Shape[]>>;
  readonly required?: readonly string[];
  /** Fields of other formats that stand for one of these. */
  readonly foreign?: Readonly<Record<string, string>>;
}

const TEXT: Shape[] = ['text'];
const FLAG: Shape[] = ['flag'];
const MAP: Shape[] = ['map'];
const NAMES: Shape[] = ['text', 'list'];
const DESCRIBED = { name: TEXT, description: TEXT };
const FOR_CHAT = { ...DESCRIBED, model: NAMES, tools: NAMES, 'argument-hint': [] };

export const FIELDS: Partial<Record<PromptFormat, FieldSet>> = {
  skill: {
    known: {
      ...{ ...DESCRIBED, license: TEXT, version: TEXT, metadata: MAP, compatibility: [], model: TEXT },
      ...{ 'allowed-tools': NAMES, 'argument-hint': [], 'disable-model-invocation': FLAG, 'user-invocable': FLAG },
    },
    required: ['name', 'description'],
  },
  instructions: { known: { ...DESCRIBED, applyTo: NAMES, excludeAgent: NAMES }, foreign: { globs: 'applyTo' } },
  task: { known: { ...FOR_CHAT, agent: TEXT, mode: TEXT } },
  agent: { known: { ...FOR_CHAT, tools: [...NAMES, 'map'], handoffs: ['list'], target: TEXT } },
  'cursor-rule': { known: { description: TEXT, globs: NAMES, alwaysApply: FLAG }, foreign: { applyTo: 'globs' } },
  prompty: {
    known: {
      ...{
        ...DESCRIBED,
        version: TEXT,
        authors: NAMES,
        tags: NAMES,
        model: ['map', 'text'],
        template: ['map', 'text'],
      },
      ...{ inputs: ['map', 'list'], outputs: ['map', 'list'], sample: ['map', 'text'], tools: ['list', 'text'] },
    },
  },
  dotprompt: {
    known: { ...DESCRIBED, model: TEXT, config: MAP, input: MAP, output: MAP, tools: ['list'], metadata: MAP },
  },
  'github-models': {
    known: {
      ...DESCRIBED,
      model: TEXT,
      modelParameters: MAP,
      messages: ['list'],
      testData: ['list'],
      evaluators: ['list'],
    },
    required: ['messages'],
  },
};

const SKILL_NAME = /^(?=.{1,64}$)[a-z\d]+(?:-[a-z\d]+)*$/;

export const isSkillName = (name: string): boolean => SKILL_NAME.test(name);

/** `undefined` for an empty value, which every field may have. */
export function shapeOf(value: unknown): Shape | undefined {
  if (value === null || value === undefined) return undefined;
  if (typeof value === 'object') return Array.isArray(value) ? 'list' : 'map';
  return typeof value === 'boolean' ? 'flag' : 'text';
}
