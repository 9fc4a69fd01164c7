// What the codes of a record are called, wherever it is shown.
import type { Stage } from '../../../../../shared/src/dual';
import { defineMessages, type Message } from '../../../engine/text/message';

const stages = defineMessages('dual/stage', {
  V0: { en: 'V0 Register the document', zh: 'V0 登记对象' },
  V1: { en: 'V1 Settle scope and evidence', zh: 'V1 确认范围与证据' },
  V2: { en: 'V2 Check sources, models and independence', zh: 'V2 检查来源、模型与独立性' },
  V3: { en: 'V3 Two blind reviews', zh: 'V3 双路盲审' },
  V4: { en: 'V4 Measure agreement', zh: 'V4 计算共识' },
  V5: { en: 'V5 Reach the verdict', zh: 'V5 判定结论' },
  V6: { en: 'V6 Write the report and the brief', zh: 'V6 生成报告与简报' },
  V7: { en: 'V7 Archive', zh: 'V7 归档' },
});

export const stageName = (stage: Stage): Message => stages[stage]();

export const verdicts = defineMessages('dual/verdict', {
  PASS: { en: 'PASS: no serious fault stands.', zh: 'PASS（通过）：没有未解决的严重问题。' },
  REVIEW: { en: 'REVIEW: a person must look before this goes out.', zh: 'REVIEW（待复核）：发出之前须由人工查看。' },
  REJECT: { en: 'REJECT: do not send this as it is.', zh: 'REJECT（不通过）：请勿按现状发出。' },
});

export const causes = defineMessages('dual/cause', {
  confirmedP0: {
    en: 'A fault that would mislead the reader on a main point is confirmed (see {ids}).',
    zh: '已确认存在会在要点上误导读者的错误（见 {ids}）。',
  },
  confirmed: { en: 'A real fault is confirmed (see {ids}).', zh: '已确认存在实质错误（见 {ids}）。' },
  disputed: {
    en: 'One reviewer sees a real fault where the other does not (see {ids}). A person must rule on it.',
    zh: '一位评审认为有实质错误，另一位不这样认为（见 {ids}），须由人工裁定。',
  },
  ruleError: {
    en: "Plumbline's own rules, which use no model, found an error.",
    zh: 'Plumbline 自带的规则（不依赖模型）发现了错误。',
  },
  form: { en: 'The form has flaws: {ids}.', zh: '形式上有缺陷：{ids}。' },
  gatesDisagree: {
    en: 'The reviewers found nothing serious, but the offline checks did. A person must decide.',
    zh: '两位评审未发现严重问题，但离线检查发现了，须由人工决定。',
  },
  noConsensus: {
    en: 'No consensus: one reviewer found much more than the other.',
    zh: '共识不成立：一位评审发现的问题远多于另一位。',
  },
  unstable: {
    en: 'The agreement is unstable: it rests on a small part of the issues.',
    zh: '共识不稳定：一致之处只占全部问题的一小部分。',
  },
  opposed: {
    en: 'The reviewers contradict each other more than chance would, so neither can be relied on.',
    zh: '两位评审的分歧比随机猜测还大，因此都不可信。',
  },
});

export const signals = defineMessages('dual/signal', {
  rules: {
    en: '{model} reported no issue, though our rules found some, so its review is not believed ({code}).',
    zh: '{model} 未报告任何问题，但规则发现了问题，因此其评审不予采信（{code}）。',
  },
  lowScore: {
    en: '{model} reported no issue, yet did not rate the text at least 70 of 100 in every respect, so its review is not believed ({code}).',
    zh: '{model} 未报告任何问题，各项评分却未全部达到 70 分，因此其评审不予采信（{code}）。',
  },
  probeMissed: {
    en: '{model} reported no issue, and also missed a fault that we planted to test it, so its review is not believed ({code}).',
    zh: '{model} 未报告任何问题，也没有发现为测试它而故意埋入的错误，因此其评审不予采信（{code}）。',
  },
  otherModel: {
    en: '{model} was asked, but another model answered ({code}).',
    zh: '请求的是 {model}，作答的却是另一个模型（{code}）。',
  },
  noMetadata: {
    en: 'The reply for {model} does not say which model wrote it, or whether it was finished ({code}).',
    zh: '{model} 的回复没有说明由哪个模型作答，或是否已答完（{code}）。',
  },
  noScores: { en: '{model} did not give all four scores ({code}).', zh: '{model} 没有给出全部四项评分（{code}）。' },
  cutOff: {
    en: 'The reply of {model} was cut off; raise its route\'s "outputTokens" ({code}).',
    zh: '{model} 的回复被截断，请调高其线路的“outputTokens”（{code}）。',
  },
  unanswered: { en: '{model} left sentences unanswered ({code}).', zh: '{model} 有句子未作答（{code}）。' },
  misquoted: {
    en: 'Most of the evidence that {model} quoted in support is not in the sources, so its review is not believed ({code}).',
    zh: '{model} 用作佐证的引文大多不在来源中，因此其评审不予采信（{code}）。',
  },
  lostIssues: {
    en: '{model} raised an objection with a quote that is in neither the text nor its sources, so its review is incomplete ({code}).',
    zh: '{model} 提出的异议所引的文字在正文和来源中都找不到，因此其评审不完整（{code}）。',
  },
});

export const priorities = defineMessages('dual/priority', {
  P0: { en: 'P0: misleads on a main point', zh: 'P0：在要点上误导读者' },
  P1: { en: 'P1: a real fault', zh: 'P1：实质错误' },
  P2: { en: 'P2: minor', zh: 'P2：轻微问题' },
});

export const dimensions = defineMessages('dual/dimension', {
  fcs: { en: 'Facts', zh: '事实' },
  rcs: { en: 'Reasoning', zh: '推理' },
  sas: { en: 'Instructions', zh: '指令' },
});

export const claimVerdicts = defineMessages('dual/claim', {
  supported: { en: 'Supported by the evidence', zh: '有证据支持' },
  contradicted: { en: 'Contradicted by the evidence', zh: '与证据矛盾' },
  unsupported: { en: 'Not in the evidence', zh: '证据中没有' },
  unchecked: { en: 'Not checked against evidence', zh: '未对照证据核实' },
  unanswered: { en: 'No answer', zh: '未作答' },
});

export const nullReasons = defineMessages('dual/null', {
  noIssues: { en: 'neither reviewer listed an issue to compare', zh: '两位评审都没有列出可比较的问题' },
  oneEmpty: { en: 'one reviewer listed no issue', zh: '有一位评审未列出问题' },
  chanceIsOne: {
    en: 'both rated every claim alike, so chance agreement is 1',
    zh: '双方对所有句子的判断都相同，随机一致率为 1',
  },
  noCommonClaims: { en: 'no claim was answered by both', zh: '没有双方都作答的句子' },
  noPairs: { en: 'no issue was raised by both', zh: '没有双方都提出的问题' },
  noReasons: { en: 'the shared issues came without reasons', zh: '共同问题没有附带理由' },
});

export const formNames = defineMessages('dual/form', {
  'form/missing-title': { en: 'title', zh: '标题' },
  'form/empty-section': { en: 'empty sections', zh: '空章节' },
  'form/heading-order': { en: 'heading order', zh: '标题层级' },
  'form/placeholder': { en: 'placeholders', zh: '占位内容' },
  'form/cut-off': { en: 'cut-off ending', zh: '结尾截断' },
  'form/open-fence': { en: 'open code fence', zh: '代码块未闭合' },
  'form/ragged-table': { en: 'ragged table', zh: '表格列数不齐' },
  'form/dead-anchor': { en: 'dead anchor', zh: '失效锚点' },
  'form/dead-link': { en: 'dead local link', zh: '失效的本地链接' },
  'form/undefined-citation': { en: 'undefined citation', zh: '引用无对应文献' },
  'form/uncited-reference': { en: 'uncited reference', zh: '文献未被引用' },
  'form/numbering-gap': { en: 'numbering gap', zh: '编号不连续' },
  'form/dangling-reference': { en: 'missing table or figure', zh: '所指图表不存在' },
  'form/chatbot-residue': { en: 'chatbot residue', zh: '聊天残留' },
});

export const skips = defineMessages('dual/skip', {
  draft: { en: 'Skipped: it does not fit a transcript', zh: '已跳过：不适用于对话记录' },
  markdown: { en: 'Skipped: the text is not Markdown', zh: '已跳过：文本不是 Markdown' },
  whole: { en: 'Skipped: it does not fit a selection', zh: '已跳过：不适用于选区' },
  length: { en: 'Skipped: a short note or a prompt needs none', zh: '已跳过：短文或提示词无需此项' },
  disabled: { en: 'Skipped: turned off in the settings', zh: '已跳过：已在设置中关闭' },
});
