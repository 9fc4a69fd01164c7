import type { ClaimRule } from '../../rule';
import { misplacedFigure } from './misplaced-figure';
import { percentPoints } from './percent-points';
import { unsupportedFigure } from './unsupported-figure';
import { wrongDate } from './wrong-date';
import { wrongDerivedValue } from './wrong-derived-value';
import { wrongDirection } from './wrong-direction';
import { wrongHours } from './wrong-hours';
import { wrongNumber } from './wrong-number';
import { wrongRank } from './wrong-rank';
import { wrongScale } from './wrong-scale';
import { wrongUnit } from './wrong-unit';

export const figureRules: readonly ClaimRule[] = [
  wrongNumber,
  misplacedFigure,
  wrongScale,
  wrongUnit,
  percentPoints,
  wrongDerivedValue,
  unsupportedFigure,
  wrongDirection,
  wrongRank,
  wrongDate,
  wrongHours,
];
