import type { PhraseTable } from '../phrases';
import type { Stance } from '../stance';

/** Phrases that give a sentence its stance wherever they stand. */
export const CUES: PhraseTable<Stance> = [
  ['我认为|我觉得|个人觉得|个人认为|在我看来|笔者认为|在笔者看来|我倾向于', 'opinion'],
  ['建议|希望|不妨|争取', 'plan'],
];

/** Phrases that give a sentence its stance when they open it. */
export const OPENERS: PhraseTable<Stance> = [
  ['如果|假如|假设|要是|倘若', 'hypothetical'],
  ['请|欢迎', 'request'],
  ['以下是|下面是|感谢|谢谢|您好|你好', 'framing'],
];
