import type { Modality, Quantifier } from '../frames';
import type { PhraseTable } from '../phrases';

export const CLAUSE_OPENERS = '但是|然而|因为|所以';

export const NEGATIONS: PhraseTable<true> = [
  ['不|没|没有|未|尚未|并未|从未|无|无需|并非|不再|绝不', true],
  ['不少|不错|不仅|不但|不过|不断|不同|不久|不管|不论|不到|不足|不超过|不少于|不低于|不得不|差不多|不然', null],
  ['未来|无论|无线|无人机|无数|无疑|淹没|沉没', null],
];

export const MODALS: PhraseTable<Modality> = [
  ['可能|或许|也许|或将|有望|预计|拟|考虑', 'possible'],
  ['一定|必将|肯定|必然|将会|将|确定', 'certain'],
  ['必须|须|应当|务必', 'required'],
  ['可以|允许', 'permitted'],
  ['一定程度|一定的|将近|尽可能|模拟|虚拟', null],
];

export const QUANTIFIERS: PhraseTable<Quantifier> = [
  ['所有|全部|全体|一律|每个|每位|任何', 'all'],
  ['大多数|多数|大部分|绝大多数|几乎所有', 'most'],
  ['部分|一些|有些|少数|个别|不少|许多|若干', 'some'],
  ['所有权|所有者', null],
];
