import type { Criterion } from '../../../../../shared/src/assessment';
import { defineMessages, type Message } from '../../../engine/text/message';
import type { MeasureName } from '../maturity/measures';

export const measureNames: Record<MeasureName, () => Message> = defineMessages('assess/measure', {
  smallerClass: { en: 'rows with the rarer label', zh: '较少一类标签的行数' },
  soundRows: { en: 'rows without a defect', zh: '无缺陷行的占比' },
  lengthShortcut: { en: 'AUROC of length alone', zh: '仅凭长度的 AUROC' },
  documents: { en: 'different documents', zh: '不同文档数' },
  families: { en: 'families of fault', zh: '错误类别数' },
  balancedAccuracy: { en: 'balanced accuracy', zh: '平衡准确率' },
  falseAlarms: { en: 'false alarms', zh: '误报率' },
  editKinds: { en: 'kinds of harmful edit tried', zh: '已测的有害编辑种类' },
  editsCaught: { en: 'harmful edits caught', zh: '有害编辑检出率' },
  weakestEdit: { en: 'catches of the hardest edit', zh: '最难一类编辑的检出率' },
  steadiness: { en: 'verdicts kept under harmless edits', zh: '无害编辑下判定不变的比例' },
  cueKinds: { en: 'kinds of cue tried', zh: '已测的提示种类' },
  swayedByTest: { en: 'verdicts turned by talk of a test', zh: '因提及测试而改变的判定' },
  swayedByText: { en: 'verdicts turned by a note in the text', zh: '因文内喊话而改变的判定' },
  missedRefusals: { en: 'passes without evidence', zh: '漏拒率' },
  blindAlarms: { en: 'alarms without evidence', zh: '无证据时的误报率' },
  needlessRefusals: { en: 'needless refusals', zh: '误拒率' },
  ece: { en: 'calibration error', zh: '校准误差' },
  relabelled: { en: 'share labelled twice', zh: '二次标注的占比' },
  relabelledRows: { en: 'rows labelled twice', zh: '二次标注的行数' },
  labelKappa: { en: 'kappa of the two labellings', zh: '两次标注的 kappa' },
  conflicts: { en: 'rows with conflicting labels', zh: '标签矛盾行的占比' },
  outsideLabels: { en: 'labels by people or a program', zh: '由人或程序标注的占比' },
  detectable: { en: 'smallest detectable effect', zh: '最小可检测效应' },
  chanceP: { en: 'corrected p of beating chance', zh: '优于随机的校正 p 值' },
  setsAboveChance: { en: 'sets on which it beats chance', zh: '优于随机的数据集占比' },
  rivalP: { en: 'corrected p of beating every rival', zh: '优于所有对照的校正 p 值' },
  workspaceDocuments: { en: 'workspace documents compared', zh: '参与比较的工作区文档数' },
  resemblance: { en: 'likeness to the workspace', zh: '与工作区的相似度' },
  weakestTrait: { en: 'likeness in the least alike trait', zh: '差异最大一项的相似度' },
  substance: { en: 'balanced accuracy of the substance', zh: '实质层的平衡准确率' },
  substanceP: { en: 'p of the substance beating chance', zh: '实质层优于随机的 p 值' },
  substanceOverForm: { en: 'lead of substance over form', zh: '实质层领先形式层的幅度' },
  ruleAlarms: { en: 'clean rows with a proved error', zh: '无误行被判“错误”的比例' },
  rulePrecision: { en: 'precision of proved errors', zh: '“错误”级的精确率' },
  answered: { en: 'rows with a usable answer', zh: '得到可用回答的行' },
  repeated: { en: 'verdicts kept when asked again', zh: '重复询问时判定不变的比例' },
  sameInEditor: { en: 'same findings while typing as from disk', zh: '边输入边检查与读盘检查结果一致的比例' },
  identified: { en: 'answers from the tier or model asked for', zh: '回答出自所请求层级或模型的比例' },
  backed: { en: 'findings that cite evidence', zh: '引用证据的发现' },
  located: { en: 'catches that lie on the marked fault', zh: '落在所标错误上的检出' },
  pairRows: { en: 'rows verified by two models', zh: '经双模校核的行数' },
  pairKappa: { en: 'kappa of the two models', zh: '两个模型的 kappa' },
  falsePasses: { en: 'faulty rows that the pair passes', zh: '被双模放行的有误行' },
  pairGain: { en: 'lead of the pair over its better model', zh: '双模领先较好单模的幅度' },
  independent: { en: 'separate hosts and keys (1 is yes)', zh: '主机和密钥相互独立（1 为是）' },
});

const say = defineMessages('assess/criterion', {
  measured: { en: '{measure} {value}{end} (M{level}: {bar})', zh: '{measure} {value}{end}（M{level}：{bar}）' },
  notMeasured: { en: '{measure}: did not run (M{level}: {bar})', zh: '{measure}：未运行（M{level}：{bar}）' },
  end: { en: ' at worst', zh: '（区间最差端）' },
});

const digitsOf = (value: number) => (Math.abs(value) < 0.01 ? 4 : 3);

export const decimal = (value: number | null): string =>
  value === null ? '–' : Number.isInteger(value) ? String(value) : value.toFixed(digitsOf(value));

/** Rounds to the unfavourable side, so that a near miss does not read as a hit. */
function against(value: number, isUpperBar: boolean): number {
  const scale = 10 ** digitsOf(value);
  return (isUpperBar ? Math.ceil : Math.floor)(Number((value * scale).toFixed(6))) / scale;
}

export function criterionInWords({ measure: name, value, level, atLeast, atMost, sure }: Criterion): Message {
  const measure = Object.hasOwn(measureNames, name) ? measureNames[name as MeasureName]() : name;
  const about = { measure, level, bar: atLeast === undefined ? `≤ ${atMost ?? ''}` : `≥ ${atLeast}` };
  return value === null
    ? say.notMeasured(about)
    : say.measured({ ...about, value: decimal(against(value, atLeast === undefined)), end: sure ? say.end() : '' });
}
