import { referTo, type Block, type Sentence } from '../../../documents/document';
import { follows, hasCue, isBare, type Figure } from '../../../text/arithmetic/figure';
import { announcesParts, figuresOf } from '../../../text/arithmetic/figures';
import { allowsOverlap, cellValueOf, labelsOf, rowLabelOf } from '../../../text/arithmetic/labels';
import { defineMessages } from '../../../text/message';
import { baseValue, type Quantity } from '../../../text/quantity';
import { formatNumber } from '../../../text/restate';
import { placeIn, type DocumentRule, type Observation } from '../../rule';
import { passagesWhere, type Passage } from './passages';
import { linesOf } from './tables/lists';
import { correct } from './wording';
import { isAsserted } from './working';
import { blocksWhere, checkedIn } from './wrong-total';

const say = defineMessages('rcs/wrong-shares', {
  rest: { en: '100% − {others} leaves {right}, not {written}.', zh: '100% − {others} 还剩 {right}，不是 {written}。' },
  sum: { en: 'These shares make {sum}%, not 100%: {shares}.', zh: '各项占比之和为 {sum}%，不是 100%：{shares}。' },
  whole: { en: 'The shares make 100%.', zh: '各项占比之和为 100%。' },
});

/** Shares of one whole make 100%, in a sentence, a list or a column. */
export const wrongShares: DocumentRule = {
  id: 'rcs/wrong-shares',
  check(context) {
    const splits = [
      ...passagesWithShares(context).map(inPassage),
      ...blocksWithShares(context).flatMap((block) => inBlock(block, context.settings.thresholds.hedge)),
    ];
    return splits.map((split) => split && judge(split)).filter((observation) => observation !== undefined);
  },
};

const passagesWithShares = passagesWhere((passage) => inPassage(passage) !== undefined);
const blocksWithShares = blocksWhere((block, tolerance) => inBlock(block, tolerance).length > 0);

interface Share {
  readonly sentence: Sentence;
  readonly figure: Quantity;
}

interface Split {
  readonly shares: readonly Share[];
  /** `rest`: the last share is what the others leave. `closed`: all parts are listed. `open`: some may be left out. */
  readonly kind: 'rest' | 'closed' | 'open';
  readonly total?: Share;
}

/** Further from 100%, the shares are more likely of different wholes. */
const MAX_SLIP = 20;

function judge({ shares, kind, total }: Split): Observation | undefined {
  const last = shares.at(-1);
  if (!last || shares.length < 2 || shares.some(({ figure }) => figure.rangeEnd ?? figure.value < 0)) return undefined;
  const sum = shares.reduce((all, { figure }) => all + baseValue(figure), 0);
  const blurOf = ({ hedge, step, numeral, unit }: Quantity) =>
    (hedge ?? numeral.form === 'fraction') ? 3 : (step * (unit?.factor ?? 1)) / 2;
  const slack = shares.reduce((all, { figure }) => all + blurOf(figure), 1e-9);
  const { sentence, figure } = total ?? last;
  const others = total ? shares : shares.slice(0, -1);
  const step = {
    measure: 'logic',
    span: figure,
    evidence: others.map((share) => referTo(share.sentence, share.figure)),
  } as const;
  if (Math.abs(sum - 100) <= slack) return placeIn(sentence, { ...step, verdict: 'supported', message: say.whole() });

  const rest = 100 - sum + baseValue(figure);
  const isSlip =
    kind === 'open'
      ? sum > 100 &&
        sum <= 100 + MAX_SLIP &&
        shares.length > 2 &&
        shares.every((share) => share.figure.numeral.form === 'digits')
      : Math.abs(sum - 100) <= MAX_SLIP;
  if ((!isSlip && !total) || !isAsserted(sentence, figure)) return undefined;
  const texts = shares.map((share) => share.sentence.prose.slice(share.figure));
  const fault = { ...step, verdict: 'contradicted', severity: total || kind === 'rest' ? 'error' : 'warning' } as const;
  if (kind !== 'rest' || rest <= 0) {
    return placeIn(sentence, { ...fault, message: say.sum({ sum: formatNumber(sum), shares: texts.join(' + ') }) });
  }
  const { right, fix } = correct(sentence.prose, figure, rest / (figure.unit?.factor ?? 1));
  const words = { others: texts.slice(0, -1).join(' − '), right, written: sentence.prose.slice(figure) };
  return placeIn(sentence, { ...fault, message: say.rest(words), fix });
}

const isShare = (figure: Figure): boolean =>
  figure.kind === 'percent' &&
  !hasCue(figure, 'rise', 'fall', 'change', 'discount') &&
  !follows(figure, 'from', 'versus');

const isTheRest = (figure: Figure): boolean =>
  follows(figure, 'rest') && !follows(figure, 'measure') && !hasCue(figure, 'rate');

function inPassage({ sentence, before }: Passage): Split | undefined {
  const own = figuresOf(sentence.prose);
  const last = own.findLast(({ kind }) => kind === 'percent');
  if (!last || own.some((figure) => figure.kind === 'percent' && !isShare(figure)) || sentence.block.list)
    return undefined;
  const sharesIn = (one: Sentence) =>
    figuresOf(one.prose)
      .filter((figure, at, all) => isShare(figure) && !(figure.joint === 'bracket' && all[at - 1]?.kind === 'percent'))
      .map((figure) => ({ sentence: one, figure }));
  const context = [sentence, ...sentence.turn.sentences.slice(Math.max(0, sentence.index - 1), sentence.index + 2)];
  const isRest = isTheRest(last);
  const shares = sharesIn(sentence);
  // "The remaining 30%" may close shares that earlier sentences gave.
  for (const earlier of isRest && shares.length === 1 ? before : []) {
    if (!sharesIn(earlier).length) break;
    shares.unshift(...sharesIn(earlier));
    if (sharesIn(earlier).length > 1) break;
  }
  if (isRest) return { shares, kind: 'rest' };
  if (context.some(({ prose }) => allowsOverlap(prose))) return undefined;
  const isShared = shares.some(({ figure }) => hasCue(figure, 'share'));
  const isPair = shares.length === 2 && shares.every(({ figure }) => hasCue(figure, 'side') && hasCue(figure, 'share'));
  const isAnnounced = context.slice(0, 2).some(({ prose }) => announcesParts(prose));
  // "55% oak, 30% ash and 15% elm" is how a mixture is written.
  const isLabelled = (figure: Figure) => figure.nouns.length + figure.per.length > 0 && !figure.after.size;
  const isMixture = shares.every(
    ({ figure }, at) => isLabelled(figure) && (!at || (isBare(figure) && figure.joint === 'list')),
  );
  const isClosed = isPair || (shares.length > 2 && hasCue(last, 'others')) || (isAnnounced && shares.length > 2);
  return isClosed || isShared || isMixture ? { shares, kind: isClosed ? 'closed' : 'open' } : undefined;
}

const inBlock = (block: Block, tolerance: number): Split[] =>
  block.rows ? inTable(block, tolerance) : [block.list && inList(block)].filter((split) => split !== undefined);

function inList(block: Block): Split | undefined {
  const lines = linesOf(block);
  const leadIn = lines[0]?.turn.sentences[lines[0].index - 1];
  if (
    !leadIn ||
    !lines.every(({ prose }) => figuresOf(prose).filter(isShare).length === 1) ||
    allowsOverlap(leadIn.prose)
  )
    return undefined;
  const shares = lines.flatMap((sentence) =>
    figuresOf(sentence.prose)
      .filter(isShare)
      .map((figure) => ({ sentence, figure })),
  );
  const last = shares.at(-1);
  if (!last) return undefined;
  if (rowLabelOf(last.sentence.prose) === 'total')
    return last.figure.value === 100 ? { shares: shares.slice(0, -1), kind: 'closed', total: last } : undefined;
  if (isTheRest(last.figure)) return { shares, kind: 'rest' };
  const isClosed = announcesParts(leadIn.prose) || hasCue(last.figure, 'others');
  const isShared = labelsOf(leadIn.prose).has('share') || shares.some(({ figure }) => hasCue(figure, 'share'));
  return isClosed || isShared ? { shares, kind: isClosed ? 'closed' : 'open' } : undefined;
}

function inTable(block: Block, tolerance: number): Split[] {
  const [header = [], ...body] = block.rows ?? [];
  const labelOf = (row: readonly Sentence[]) => (row[0] ? rowLabelOf(row[0].prose) : 'item');
  return header.flatMap(({ prose }, column): Split[] => {
    const isNamed = labelsOf(prose).has('share');
    const sharesIn = (rows: readonly (readonly Sentence[])[]) =>
      rows.flatMap((row) => {
        const sentence = row[column];
        const figure = sentence && cellValueOf(sentence.prose);
        const isPercent =
          typeof figure === 'object' && (figure.unit?.dimension === 'percent' || labelsOf(prose).has('percent'));
        return sentence && isPercent ? { sentence, figure } : [];
      });
    if (!sharesIn(body.slice(0, 1)).length) return [];
    const items = body.filter((row) => labelOf(row) === 'item');
    const [shares, totals] = [sharesIn(items), sharesIn(body.filter((row) => labelOf(row) === 'total'))];
    const total =
      totals.length === 1 && totals[0]?.figure.value === 100 && shares.every(({ figure }) => figure.value < 100)
        ? totals[0]
        : undefined;
    const { sentences, checks } = checkedIn(block, tolerance);
    // Shares that were held against their counts one by one need no second look.
    const isChecked = checks.some(
      ({ cell }) => sentences[cell.at]?.cell?.column === column && cell.figure !== total?.figure,
    );
    const isPartial = sentences
      .slice(block.sentences.length, block.sentences.length + 2)
      .some((note) => allowsOverlap(note.prose));
    if (isChecked || isPartial || shares.length < items.length || (!total && !isNamed)) return [];
    return [{ shares, kind: 'closed', total }];
  });
}
