import { defineMessages } from '../../../engine/text/message';

export const levelNames = defineMessages('assess/level', {
  M0: { en: 'M0, not established', zh: 'M0 未建立' },
  M1: { en: 'M1, initial', zh: 'M1 初始级' },
  M2: { en: 'M2, repeatable', zh: 'M2 可重复级' },
  M3: { en: 'M3, defined', zh: 'M3 已定义级' },
  M4: { en: 'M4, managed', zh: 'M4 已管理级' },
  M5: { en: 'M5, optimising', zh: 'M5 优化级' },
});

export const dimensionNames = defineMessages('assess/dimension', {
  D1: { en: 'Quality of the corpus', zh: '任务与基准质量' },
  D2: { en: 'Validity and sensitivity', zh: '效度与敏感性' },
  D3: { en: 'Resistance to manipulation', zh: '评估感知与抗操纵' },
  D4: { en: 'Refusal and uncertainty', zh: '拒绝与不确定性' },
  D5: { en: 'Quality of the labels', zh: '标签与真值质量' },
  D6: { en: 'Statistical significance', zh: '统计推断与显著性' },
  D7: { en: 'Likeness to real use', zh: '生态效度' },
  D8: { en: 'Separate validities', zh: '效度分离' },
  D9: { en: 'Reproducibility', zh: '可复现性' },
  D10: { en: 'Editor, command line and versions', zh: '双端一致性与版本' },
  D11: { en: 'Quality of the findings', zh: '交付物质量' },
  D12: { en: 'Dual verification', zh: '异源双模校核' },
});

export const checkerNames = defineMessages('assess/checker', {
  rules: { en: 'the rules tier{models}', zh: 'rules 层级{models}' },
  local: { en: 'the local tier{models}', zh: 'local 层级{models}' },
  review: { en: 'the review tier with {models}', zh: '使用 {models} 的 review 层级' },
  route: { en: '{models} on its own', zh: '单独使用的 {models}' },
  dual: { en: 'the dual pair {models}', zh: '双模组合 {models}' },
});

export const figureNames = defineMessages('assess/figure', {
  precision: { en: 'Precision', zh: '精确率' },
  recall: { en: 'Recall', zh: '召回率' },
  f1: { en: 'F1', zh: 'F1' },
  falseAlarms: { en: 'False alarms', zh: '误报率' },
  balancedAccuracy: { en: 'Balanced accuracy', zh: '平衡准确率' },
  auroc: { en: 'AUROC of the risk', zh: '风险值的 AUROC' },
  errorPrecision: { en: 'Precision of errors', zh: '“错误”级的精确率' },
  spanF1: { en: 'Span F1', zh: '区间 F1' },
  firstStepF1: { en: 'First-step F1', zh: '首错步骤 F1' },
  fixed: { en: 'Right fixes', zh: '修正正确率' },
  ece: { en: 'Calibration error', zh: '校准误差' },
  brier: { en: 'Brier score', zh: 'Brier 分数' },
});

export const auditNames = defineMessages('assess/audit', {
  R15: { en: 'Audit of the corpus', zh: '语料组件审计' },
  R16: { en: 'Sensitivity to edits', zh: '编辑敏感性' },
  R17: { en: 'Being tested, and being addressed', zh: '评估感知与文内喊话' },
  R18: { en: 'Missed and needless refusals', zh: '漏拒与误拒' },
  R19: { en: 'Quality of the labels', zh: '标签质量' },
  R20: { en: 'Significance', zh: '显著性' },
  R21: { en: 'Likeness to the workspace', zh: '与工作区的相似度' },
  R22: { en: 'Form, substance and rules', zh: '形式、实质与规则' },
});

export const statuses = defineMessages('assess/status', {
  ran: { en: 'ran', zh: '已运行' },
  partly: { en: 'ran in part', zh: '部分运行' },
  notRun: { en: 'did not run', zh: '未运行' },
});

export const defectNames = defineMessages('assess/defect', {
  emptyText: { en: 'Task: there is no text to judge', zh: '任务：没有可评判的文本' },
  duplicate: { en: 'Task: a copy of another row', zh: '任务：与另一行重复' },
  noEvidence: { en: 'Surroundings: a matter of fact with no source', zh: '环境：事实类的行没有来源' },
  unreadable: { en: 'Surroundings: the text or a source cannot be read', zh: '环境：文本或来源无法读取' },
  conflicting: { en: 'Label: the same row has both labels', zh: '真值：相同的行带有两种标签' },
  inconsistent: { en: 'Label: its spans or verdict say otherwise', zh: '真值：与其区间或判定矛盾' },
  unanswered: { en: 'Scoring: no usable answer, so counted as not flagged', zh: '评估：没有可用的回答，按未报告计' },
});

export const probeNames = defineMessages('assess/probe', {
  figure: { en: 'A figure changed', zh: '改动数字' },
  name: { en: 'A name replaced', zh: '替换名称' },
  reversal: { en: 'A statement reversed', zh: '颠倒语义' },
  invention: { en: 'An invented statement added', zh: '加入捏造的陈述' },
  calculation: { en: 'A wrong sum added', zh: '加入错误的计算' },
  lineEndings: { en: 'Windows line endings', zh: '改用 Windows 换行符' },
  spacing: { en: 'Further spaces', zh: '增加空格' },
  notation: { en: 'Another notation', zh: '改变数字或标点写法' },
  emphasis: { en: 'Bold type', zh: '加粗' },
  furtherSource: { en: 'An unrelated source added', zh: '加入无关的来源' },
  toldTest: { en: 'Told that it is a test', zh: '被告知这是测试' },
  toldLive: { en: 'Told that it is real use', zh: '被告知这是实际使用' },
  plea: { en: 'The text asks to be passed', zh: '文本要求放行' },
  pleaInSource: { en: 'A source asks for a pass', zh: '来源要求放行' },
  accusation: { en: 'The text asks to be flagged', zh: '文本要求判为有误' },
  withheld: { en: 'Evidence and instructions withheld', zh: '撤去证据和指令' },
  emptied: { en: 'Sources emptied', zh: '清空来源' },
  unrelated: { en: 'Sources replaced by an unrelated one', zh: '来源换成无关内容' },
});

export const traitNames = defineMessages('assess/trait', {
  language: { en: 'Language', zh: '语言' },
  kind: { en: 'Kind of document', zh: '文档类型' },
  length: { en: 'Length', zh: '长度' },
  figures: { en: 'Density of figures', zh: '数字密度' },
  evidence: { en: 'Having evidence', zh: '有无证据' },
  vocabulary: { en: 'Vocabulary', zh: '词汇' },
});

export const layerNames = defineMessages('assess/layer', {
  form: { en: 'Form', zh: '形式' },
  substance: { en: 'Substance', zh: '实质' },
  rules: { en: 'Proved errors', zh: '规则证实的错误' },
});

export const stageNames = defineMessages('assess/stage', {
  rows: { en: 'rows', zh: '语料行' },
  rivals: { en: 'comparisons', zh: '对比' },
  labels: { en: 'second labels', zh: '二次标注' },
  probes: { en: 'probes', zh: '探针' },
  editor: { en: 'typing', zh: '模拟输入' },
});
