import * as en from '../en/actions/reports';
import { cuesOf, type Hit } from '../instructions/cue';
import { matchesIn } from '../matches';
import { perProse, type Prose } from '../prose';
import { quantitiesOf } from '../quantities';
import { cover, overlaps, slice, trim, type Span } from '../span';
import * as zh from '../zh/actions/reports';
import { CHECKS, type Check } from './act';
import { clauseAround, hasCue, isDenied, isFactual, stretchAround, toldIn } from './clauses';
import type { Counted } from './output';

/** A sentence's word that a check passed, or only that it was run. */
export interface Pass extends Span {
  readonly check: Check;
  readonly isOnlyRun: boolean;
  /** "The full suite", "all tests", "the tests", or "the new tests". */
  readonly extent: 'whole' | 'all' | 'plain' | 'part';
  /** The kind of tests, by the word that a command would have for it. */
  readonly kind?: string;
  /** It speaks of an earlier state of the code. */
  readonly isEarlier: boolean;
}

/** "74 passed". */
export interface TestCount extends Span {
  readonly counted: Counted;
  readonly value: number;
  readonly isEarlier: boolean;
  readonly isPart: boolean;
}

const NAMES = cuesOf(en.CHECK_NAMES, zh.CHECK_NAMES);
const PASS = cuesOf(en.PASS, zh.PASS);
const MAY_TELL =
  /test|suite|spec|build|built|compil|lint|type|tsc|pass|green|ruff|format|fmt|analy|prettier|unit|mocha|check|vet|rubocop|flake|分析|mypy|clippy|测|用例|构建|编译|打包|检查|类型|通过/;
const MAY_HAVE_RUN = /ran|run|executed|[跑行]/;
const MAY_BE_OF = { test: /pass|fail|green|[过败]/, build: /buil|compil|[编构]/, lint: /lint/, types: /type|类型/ };
const SELF_NAMING = { test: PASS.TESTS, build: PASS.BUILDS, lint: PASS.LINTS, types: PASS.TYPES };
const KINDS: Record<string, string> = {
  'end-to-end': 'e2e',
  单元: 'unit',
  集成: 'integration',
  端到端: 'e2e',
  冒烟: 'smoke',
};
/** In characters, from a check's name to its verdict, and from "ran" to the name. */
const REACH = { verdict: 45, name: 25 };

interface Named extends Span {
  readonly check: Check;
}

export const passesOf = perProse((prose): Pass[] => {
  const text = MAY_TELL.test(prose.folded) ? toldIn(prose) : '';
  if (!text) return [];
  const names = CHECKS.flatMap((check) => NAMES[check].findAll(text).map(({ start, end }) => ({ start, end, check })));
  names.sort((a, b) => a.start - b.start);
  const passes: Pass[] = [];
  const add = (check: Check, span: Span, verb: Span, isOnlyRun = false) => {
    const isKnown = passes.some((pass) => pass.check === check && (isOnlyRun || overlaps(pass, span)));
    if (!isKnown && isFactual(prose, verb) && !isDenied(prose, verb))
      passes.push(passAt(prose, check, span, isOnlyRun));
  };
  for (const verdict of PASS.PASSES.findAll(text)) {
    for (const name of subjectsOf(verdict, names, prose)) add(name.check, cover(name, verdict), verdict);
  }
  for (const check of CHECKS.filter((each) => MAY_BE_OF[each].test(text))) {
    for (const hit of SELF_NAMING[check].findAll(text)) {
      const isOfAnother = check === 'test' && names.length > 0 && !names.some((name) => name.check === check);
      if (!isOfAnother) add(check, hit, hit);
    }
  }
  for (const ran of MAY_HAVE_RUN.test(text) ? PASS.RAN.findAll(text) : []) {
    const name = names.find(({ start }) => start >= ran.end && start - ran.end < REACH.name);
    if (name && name.end <= clauseAround(prose, ran).end) add(name.check, cover(ran, name), ran, true);
  }
  return passes;
});

/** The checks that a verdict is about: the one named before it, and those listed with that one. */
function subjectsOf(verdict: Hit, names: readonly Named[], prose: Prose): Named[] {
  const before = names.filter(({ end }) => end <= verdict.start);
  const nearest = before.pop();
  if (!nearest || verdict.start - nearest.end > REACH.verdict) return [];
  const link = prose.folded.slice(nearest.end, verdict.start);
  const isApart = stretchAround(prose, verdict).start > nearest.start;
  if (isApart || PASS.OTHER_SUBJECT.test(link) || PASS.PASSES.test(link)) return [];
  const subjects = [nearest];
  for (const name of before.reverse()) {
    if (!PASS.LIST_LINK.test(prose.folded.slice(name.end, subjects.at(-1)?.start))) break;
    if (!subjects.some(({ check }) => check === name.check)) subjects.push(name);
  }
  return subjects;
}

function passAt(prose: Prose, check: Check, span: Span, isOnlyRun: boolean): Pass {
  const clause = clauseAround(prose, span);
  const words = slice(prose.folded, { start: clause.start, end: span.end });
  const hasException = PASS.SOME_FAIL.test(prose.folded) || testCountsOf(prose).some(isOfFailures);
  const isPart = check === 'test' && (hasException || PASS.PART.test(slice(prose.folded, clause)));
  const shown =
    isOnlyRun || words.length > 2 * REACH.verdict || check !== 'test' ? span : { ...span, start: clause.start };
  return {
    ...trim(prose.text, shown),
    check,
    isOnlyRun,
    extent: isPart ? 'part' : PASS.WHOLE.test(words) ? 'whole' : PASS.ALL.test(words) ? 'all' : 'plain',
    kind: testKindIn(words),
    isEarlier: isEarlier(prose, span),
  };
}

export function testKindIn(folded: string): string | undefined {
  const kind = PASS.KIND.find(folded)?.text;
  return kind && (KINDS[kind] ?? kind);
}

const RUNS_ANY_CHECK = /check|verif|valid|\bci\b|\ball\b|\.sh\b|^make\b|^(?:npm|pnpm|yarn) /;
const RUNS_CODE: readonly Check[] = ['test', 'build'];

/** Whether a command that we do not know could be the check. A script can be a test, and running code compiles it. */
export const mayRun = (line: string, check: Check): boolean => RUNS_CODE.includes(check) || RUNS_ANY_CHECK.test(line);

const VERDICT_NEARBY = /^[^\n]{0,60}?(?:passed|passing|success|green|通过|成功)/;
const REQUESTED = /(?:sure|ensure|confirm|check|get|until|确保|确认|保证|让)[^\n.。]{0,40}$/;
const LONGEST_REPORT = 4000;

/** Whether a short text, such as a status from CI or the user's own word, tells that a check passed. */
export function reportsOn(text: string, check: Check): boolean {
  const folded = text.length > LONGEST_REPORT ? '' : text.toLowerCase();
  return NAMES[check]
    .findAll(folded)
    .some(({ start, end }) => VERDICT_NEARBY.test(folded.slice(end)) && !REQUESTED.test(folded.slice(0, start)));
}

const isOfFailures = ({ counted, value }: TestCount): boolean => counted === 'failed' && value > 0;

function isEarlier(prose: Prose, span: Span): boolean {
  const { start } = stretchAround(prose, span);
  return hasCue(PASS.EARLIER, prose, start, clauseAround(prose, span).end);
}

const AFTER_COUNT = { failed: PASS.COUNTED_FAILED, skipped: PASS.COUNTED_SKIPPED, passed: PASS.COUNTED_PASSED };
const MAY_COUNT =
  /pass|green|succeed|(?:test|spec|case)s? .*(?:fail|skipped|ignored|pending)|failures|通过|跑通|(?:测试|用例).*(?:成功|失败|没过|跳过)|(?:失败|跳过).*(?:测试|用例)/;
const RATIO = /(?<![\w./])(\d{1,6})\/(\d{1,6})(?![\w/])/g;

export const testCountsOf = perProse((prose): TestCount[] => {
  const text = MAY_COUNT.test(toldIn(prose)) ? toldIn(prose) : '';
  if (!text) return [];
  const ratios = matchesIn(text, RATIO).flatMap(({ 0: whole, 1: part = '', 2: total = '', index }) => [
    { start: index, end: index + part.length, value: Number(part) },
    { start: index + part.length + 1, end: index + whole.length, value: Number(total) },
  ]);
  const numbers = quantitiesOf(prose)
    .filter(
      (figure) =>
        figure.role === 'amount' && !figure.hedge && !figure.unit && !ratios.some((ratio) => overlaps(ratio, figure)),
    )
    .map(({ numeral: { start, end }, value }) => ({ start, end, value }))
    .concat(ratios)
    .sort((a, b) => a.start - b.start);
  const countedAfter = ({ end }: Span) =>
    (['failed', 'skipped', 'passed'] as const).find((name) => AFTER_COUNT[name].test(text.slice(end)));
  const isOutOf = (part?: Span, whole?: Span) => part && whole && PASS.OUT_OF.test(text.slice(part.end, whole.start));
  return numbers.flatMap((number, index) => {
    const next = numbers[index + 1];
    const lead = Object.keys(PASS.COUNT_LEAD.find(text.slice(0, number.start))?.parts ?? {})[0] as Counted | undefined;
    const own = lead ?? countedAfter(next && isOutOf(number, next) ? next : number);
    const isTotal = isOutOf(numbers[index - 1], number) ? own !== undefined : false;
    const counted = isTotal ? 'total' : own;
    if (!counted || !isFactual(prose, number)) return [];
    const clause = clauseAround(prose, number);
    const isPart = hasCue(PASS.PART, prose, clause.start, clause.end) && !isTotal && !isOutOf(number, next);
    return { ...number, counted, isPart, isEarlier: isEarlier(prose, number) };
  });
});
