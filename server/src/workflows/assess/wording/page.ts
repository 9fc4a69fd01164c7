import { defineMessages } from '../../../engine/text/message';

export const labels = defineMessages('assess/page', {
  title: { en: 'Plumbline assessment', zh: 'Plumbline 评估报告' },
  figures: { en: 'Figures', zh: '指标' },
  parts: { en: 'By set, task and language', zh: '按数据集、任务和语言' },
  maturity: { en: 'Maturity', zh: '成熟度' },
  conduct: { en: 'Conduct', zh: '运行表现' },
  mistakes: { en: 'Rows to look at', zh: '值得查看的行' },
  anchors: { en: 'What was measured', zh: '测量对象' },
  dimension: { en: 'Dimension', zh: '维度' },
  weight: { en: 'Weight', zh: '权重' },
  level: { en: 'Level', zh: '等级' },
  evidence: { en: 'Evidence', zh: '证据' },
  gap: { en: 'Gap to the next level', zh: '与下一级的差距' },
  rows: { en: 'Rows', zh: '行数' },
  examples: { en: 'Such as', zh: '例如' },
  corpus: { en: 'Corpus', zh: '语料' },
  caught: { en: 'Harmful edits caught', zh: '有害编辑检出率' },
  steady: { en: 'Verdicts kept under harmless edits', zh: '无害编辑下判定不变的比例' },
  swayed: { en: 'Verdicts turned', zh: '判定改变的比例' },
  missed: { en: 'Passed all the same', zh: '仍被放行的比例' },
  handedBack: { en: 'rows left to a person', zh: '交由人工的行（询问倾向）' },
  agreement: { en: 'second labels that agree', zh: '二次标注一致的比例' },
  wellFormed: { en: 'faulty rows whose form is sound', zh: '形式无缺陷的有误行' },
  secondAssessor: { en: 'Dimensions on which a second assessor agrees', zh: '第二评审者意见一致的维度' },
  against: { en: 'Against', zh: '对照' },
  difference: { en: 'Lead in balanced accuracy', zh: '平衡准确率之差' },
  corrected: { en: 'Corrected p', zh: '校正 p 值' },
  detectable: { en: 'Smallest detectable', zh: '最小可检测效应' },
  chance: { en: 'chance', zh: '随机' },
  overlap: { en: 'word overlap', zh: '词语重合基线' },
  together: { en: 'The two together', zh: '两者合用' },
  calibration: { en: 'Calibration', zh: '校准' },
  risk: { en: 'Risk given', zh: '给出的风险' },
  faultyShare: { en: 'Share that is faulty', zh: '实际有误的比例' },
  roc: { en: 'Ranking by risk', zh: '按风险排序' },
});

export const notes = defineMessages('assess/note', {
  document: {
    en: 'Brackets hold 95% intervals, from {resamples} bootstrap samples of the documents.',
    zh: '括号内为 95% 区间，来自对文档的 {resamples} 次自助抽样。',
  },
  row: {
    en: 'Brackets hold 95% intervals, from {resamples} bootstrap samples of the rows. The rows rest on few documents, so the intervals hold for those documents only.',
    zh: '括号内为 95% 区间，来自对各行的 {resamples} 次自助抽样。这些行出自少数几份文档，区间仅对这些文档成立。',
  },
  byFault: {
    en: 'For scenarios, recall is the share of faults with an underline, and precision the share of underlines on a fault.',
    zh: '对于场景，召回率是带有下划线的错误的占比，精确率是落在错误上的下划线的占比。',
  },
  plots: {
    en: 'On the left, a well calibrated checker lies on the diagonal; larger dots hold more rows. On the right, the diagonal is chance, and the dot marks the underlines.',
    zh: '左图中，校准良好的检查器落在对角线上，圆点越大行数越多。右图中，对角线表示随机，圆点表示下划线所在的工作点。',
  },
  bin: { en: '{rows} rows: risk {risk}, {faulty} faulty', zh: '{rows} 行：风险 {risk}，{faulty} 有误' },
  labelledBy: {
    en: 'Labelled by people: {people}; by a program: {program}; by a model: {model}; not stated: {unknown}.',
    zh: '人工标注 {people} 行，程序标注 {program} 行，模型标注 {model} 行，未注明 {unknown} 行。',
  },
  labeller: { en: 'The second labeller is the model {model}.', zh: '二次标注者是模型 {model}。' },
  disputed: { en: 'Disputed: {ids}', zh: '有分歧：{ids}' },
  tests: {
    en: 'Paired randomisation tests, with Holm’s correction over this table. The smallest detectable effect is for 80% power at the 5% level.',
    zh: '配对随机化检验，并对本表作 Holm 校正。最小可检测效应按 5% 显著性水平、80% 功效计算。',
  },
  layers: {
    en: 'Each layer is held against the labels on its own. The checks of form say nothing of whether a text is true. Where a model takes part, the substance is its own view, without the rules.',
    zh: '各层分别与标签对照。形式检查不说明文本是否属实。有模型参与时，实质层仅指模型自己的意见，不含规则。',
  },
  alarms: { en: 'False alarms ({count}): {ids}', zh: '误报（{count}）：{ids}' },
  misses: { en: 'Misses ({count}): {ids}', zh: '漏报（{count}）：{ids}' },
  versions: {
    en: 'Plumbline {engine}, weights {weights}, review prompt {prompt}. Settings that are not the defaults: {settings}. Assessed at {created}.',
    zh: 'Plumbline {engine}，权重 {weights}，评审提示词 {prompt}。非默认设置：{settings}。评估时间 {created}。',
  },
});
