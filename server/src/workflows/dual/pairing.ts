import type { IssueRecord, JointIssue, Priority, Ruling, Side } from '../../../../shared/src/dual';
import { groupBy } from '../../engine/text/collections';
import { cover, overlaps, type Span } from '../../engine/text/span';

type Pair = Partial<Record<Side, IssueRecord>>;

/** The issues of both reviews in the order of the text, paired one to one where their spans overlap. */
export function jointIssues(a: readonly IssueRecord[], b: readonly IssueRecord[], rulings: readonly Ruling[]) {
  const [ofA, ofB] = [groupBy(a, ({ claim }) => claim), groupBy(b, ({ claim }) => claim)];
  const claims = [...new Set([...ofA.keys(), ...ofB.keys()])].sort((x, y) => x - y);
  return claims.flatMap((claim) =>
    paired(ofA.get(claim) ?? [], ofB.get(claim) ?? [])
      .sort((x, y) => leadOf(x).start - leadOf(y).start)
      .map((pair, index) => ruled(pair, `${claim}${letterOf(index)}`, rulings)),
  );
}

/** The graver side's issue. */
export const leadOf = ({ a, b }: Pair): IssueRecord => (a && (!b || a.priority <= b.priority) ? a : b) as IssueRecord;

/** The priority that both reviewers, or a person, stand behind. */
export function confirmedPriority({ a, b, ruling, priority }: JointIssue): Priority | null {
  return ruling ? priority : milderOf({ a, b });
}

/** 1 for the same words, near 0 for spans that barely meet. */
export function spanOverlap(a: Span, b: Span): number {
  const whole = cover(a, b);
  return Math.max(0, Math.min(a.end, b.end) - Math.max(a.start, b.start)) / (whole.end - whole.start);
}

const milderOf = ({ a, b }: Pair) => (a && b ? (a.priority > b.priority ? a : b).priority : null);

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const letterOf = (index: number) => LETTERS[index] ?? `z${index}`;

function ruled(pair: Pair, id: string, rulings: readonly Ruling[]): JointIssue {
  const isOpen = pair.a?.priority !== pair.b?.priority;
  const ruling = isOpen ? rulings.findLast(({ subject }) => subject === id) : undefined;
  const priority = ruling?.decision === 'dismiss' ? milderOf(pair) : leadOf(pair).priority;
  return { id, status: pair.a && pair.b ? 'agreed' : 'disputed', ...pair, priority, open_to_ruling: isOpen, ruling };
}

/** A maximum matching, since a wide span that took the first partner it met could leave another issue with none. */
function paired(a: readonly IssueRecord[], b: readonly IssueRecord[]): Pair[] {
  const partners = new Map<IssueRecord, IssueRecord>();
  const place = (issue: IssueRecord, tried: Set<IssueRecord>): boolean => {
    const fit = (other: IssueRecord) => spanOverlap(issue, other) + Number(issue.priority === other.priority);
    const candidates = b.filter((other) => overlaps(issue, other)).sort((x, y) => fit(y) - fit(x));
    const partner =
      candidates.find((other) => !partners.has(other)) ??
      candidates.find((other) => !tried.has(other) && place(partners.get(other) as IssueRecord, tried.add(other)));
    if (partner) partners.set(partner, issue);
    return partner !== undefined;
  };
  const alone = a.toSorted((x, y) => x.priority.localeCompare(y.priority)).filter((issue) => !place(issue, new Set()));
  return [...alone.map((issue) => ({ a: issue })), ...b.map((issue) => ({ a: partners.get(issue), b: issue }))];
}
