import type { Grounds } from '../../../text/arguments/cues';
import type { Operator } from '../../../text/arguments/forms';
import { defineMessages, type Message } from '../../../text/message';

/** An operator and its parts. A letter stands for a proposition, and `-P` for the reverse of `P`. */
export type Pattern = readonly [Operator, ...string[]];

export interface Scheme {
  readonly name: () => Message;
  readonly premises: readonly Pattern[];
  readonly conclusion: Pattern;
}

/** An inductive scheme that is told by the kind of evidence that its premises give. */
export interface GroundedScheme {
  readonly name: () => Message;
  readonly grounds: Grounds;
}

const names = defineMessages('scheme', {
  modusPonens: { en: 'modus ponens', zh: '肯定前件式' },
  modusTollens: { en: 'modus tollens', zh: '否定后件式' },
  hypotheticalSyllogism: { en: 'hypothetical syllogism', zh: '假言三段论' },
  contraposition: { en: 'contraposition', zh: '逆否推理' },
  biconditional: { en: 'biconditional elimination', zh: '充要条件推理' },
  disjunctiveSyllogism: { en: 'disjunctive syllogism', zh: '选言三段论' },
  conjunctiveSyllogism: { en: 'conjunctive syllogism', zh: '不相容推理' },
  proofByCases: { en: 'proof by cases', zh: '分情况证明' },
  constructiveDilemma: { en: 'constructive dilemma', zh: '构成式二难推理' },
  destructiveDilemma: { en: 'destructive dilemma', zh: '破坏式二难推理' },
  instantiation: { en: 'universal instantiation', zh: '全称例示' },
  universalTollens: { en: 'universal modus tollens', zh: '全称否定后件式' },
  celarent: { en: 'Celarent', zh: '三段论 EAE 式' },
  barbara: { en: 'Barbara', zh: '三段论 AAA 式' },
  ferio: { en: 'Ferio', zh: '三段论 EIO 式' },
  darii: { en: 'Darii', zh: '三段论 AII 式' },
  conversion: { en: 'simple conversion', zh: '简单换位' },
  transitivity: { en: 'transitivity', zh: '传递关系推理' },

  statisticalSyllogism: { en: 'statistical syllogism', zh: '统计三段论' },
  abduction: { en: 'abduction', zh: '溯因推理' },
  sample: { en: 'generalisation from a sample', zh: '抽样归纳' },
  record: { en: 'enumerative induction', zh: '枚举归纳' },
  trend: { en: 'prediction from a trend', zh: '趋势外推' },
  likeness: { en: 'analogy', zh: '类比推理' },
  expert: { en: 'expert opinion', zh: '专家意见' },
  witness: { en: 'testimony', zh: '证言推理' },
  common: { en: 'method of agreement', zh: '求同法' },
  experiment: { en: 'method of difference', zh: '求异法' },
  covariation: { en: 'concomitant variation', zh: '共变法' },
  elimination: { en: 'method of residues', zh: '剩余法' },

  affirmingConsequent: { en: 'affirming the consequent', zh: '肯定后件' },
  denyingAntecedent: { en: 'denying the antecedent', zh: '否定前件' },
  undistributedMiddle: { en: 'undistributed middle', zh: '中项不周延' },
  illicitMajor: { en: 'illicit major', zh: '大项不当周延' },
  illicitMinor: { en: 'illicit minor', zh: '小项不当周延' },
  illicitConversion: { en: 'illicit conversion', zh: '不当换位' },
  someToAll: { en: 'from some to all', zh: '以偏概全' },
  brokenChain: { en: 'broken chain', zh: '推理链断裂' },
});

/** Reads `'if P Q, P => Q'`. A lone letter is a plain statement. */
function scheme(name: () => Message, notation: string): Scheme {
  const patternOf = (text: string) => (text.includes(' ') ? text.split(' ') : ['is', text]) as unknown as Pattern;
  const [premises = '', conclusion = ''] = notation.split(' => ');
  return { name, premises: premises.split(', ').map(patternOf), conclusion: patternOf(conclusion) };
}

/** Tried in order, so a special case stands before the scheme that would also cover it. */
export const DEDUCTIVE: readonly Scheme[] = [
  scheme(names.modusPonens, 'if P Q, P => Q'),
  scheme(names.modusTollens, 'if P Q, -Q => -P'),
  scheme(names.hypotheticalSyllogism, 'if P Q, if Q R => if P R'),
  scheme(names.contraposition, 'if P Q => if -Q -P'),
  scheme(names.biconditional, 'iff P Q, P => Q'),
  scheme(names.biconditional, 'iff P Q, -P => -Q'),
  scheme(names.disjunctiveSyllogism, 'or P Q, -P => Q'),
  scheme(names.conjunctiveSyllogism, 'notBoth P Q, P => -Q'),
  scheme(names.proofByCases, 'or P Q, if P R, if Q R => R'),
  scheme(names.constructiveDilemma, 'or P Q, if P R, if Q S => or R S'),
  scheme(names.destructiveDilemma, 'if P R, if Q S, or -R -S => or -P -Q'),
  scheme(names.celarent, 'no B C, all A B => no A C'),
  scheme(names.barbara, 'all B C, all A B => all A C'),
  scheme(names.ferio, 'no B C, some A B => some A -C'),
  scheme(names.darii, 'all B C, some A B => some A C'),
  scheme(names.conversion, 'some A B => some B A'),
  scheme(names.conversion, 'no A B => no B A'),
  scheme(names.instantiation, 'all A B, A => B'),
  scheme(names.universalTollens, 'all A B, -B => -A'),
  scheme(names.transitivity, 'exceeds A B, exceeds B C => exceeds A C'),
];

/** These hold only for a conclusion that is offered as likely. */
export const INDUCTIVE: readonly (Scheme | GroundedScheme)[] = [
  scheme(names.statisticalSyllogism, 'most A B, A => B'),
  scheme(names.abduction, 'if P Q, Q => P'),
  ...(
    [
      'sample',
      'record',
      'trend',
      'likeness',
      'expert',
      'witness',
      'common',
      'experiment',
      'covariation',
      'elimination',
    ] as const
  ).map((grounds) => ({ name: names[grounds], grounds })),
];

export const INVALID: readonly Scheme[] = [
  scheme(names.affirmingConsequent, 'if P Q, Q => P'),
  scheme(names.denyingAntecedent, 'if P Q, -P => -Q'),
  scheme(names.denyingAntecedent, 'if P Q => if -P -Q'),
  scheme(names.undistributedMiddle, 'all A B, all C B => all C A'),
  scheme(names.undistributedMiddle, 'all A B, some C B => some C A'),
  scheme(names.undistributedMiddle, 'all A B, some B C => some A C'),
  scheme(names.undistributedMiddle, 'some A B, some B C => some A C'),
  scheme(names.undistributedMiddle, 'all A B, B => A'),
  scheme(names.illicitMajor, 'all A B, no C A => no C B'),
  scheme(names.illicitMajor, 'all A B, -A => -B'),
  scheme(names.illicitMinor, 'all A B, all B C => all C A'),
  scheme(names.illicitMinor, 'all A B, all A C => all B C'),
  scheme(names.illicitConversion, 'all A B => all B A'),
  scheme(names.illicitConversion, 'all A B => if B A'),
  scheme(names.illicitConversion, 'most A B => most B A'),
  scheme(names.illicitConversion, 'if P Q => if Q P'),
  scheme(names.someToAll, 'some A B => all A B'),
  scheme(names.someToAll, 'some A B, A => B'),
];

/** Nothing leads from Q to R. */
export const GAPPED: readonly Scheme[] = [
  scheme(names.brokenChain, 'if P Q, if R S, P => S'),
  scheme(names.brokenChain, 'if P Q, if R S => if P S'),
  scheme(names.brokenChain, 'all P Q, all R S => all P S'),
];
