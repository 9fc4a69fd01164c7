import { itFinds } from '../../support/marked';

const list = (size, mark = () => '-') =>
  ['Cost', 'Speed', 'Safety', 'Comfort', 'Range']
    .slice(0, size)
    .map((item, at) => `${mark(at)} ${item}\n`)
    .join('');
const numbered = (at) => `${at + 1}.`;

describe('rcs/wrong-count', () => {
  describe('finds', () =>
    itFinds('rcs/wrong-count', [
      `We chose the van for ⟦three main reasons⟧:\n\n${list(4)}`,
      `There are ⟦five things⟧ to weigh.\n\n${list(4, numbered)}`,
      `## ⟦Four criteria⟧\n\n${list(3)}`,
      `Bring the following ⟦2 forms⟧:\n\n${list(3)}`,
      `${list(4)}\nThese ⟦three factors⟧ decide it.`,
      'We have depots in ⟦three cities⟧: Leeds, York, Hull and Derby.',
      'The ⟦four teams⟧ (design, sales and legal) meet weekly.',
      'There are ⟦two risks⟧: the roof may leak; the boiler is old; the lease ends soon.',
      'I see ⟦two problems⟧. First, it is slow. Second, it is loud. Third, it is dear.',
      'It has ⟦four stages⟧: (1) soak, (2) rinse and (3) dry.',
      '# ⟦Three ways⟧ to save\n\nIntro.\n\n## 1. Walk\n\nA.\n\n## 2. Cook\n\nB.\n\n## 3. Mend\n\nC.\n\n## 4. Share\n\nD.',
      'We compared the following ⟦four vendors⟧.\n\n| Vendor | Price |\n|---|---|\n| A | 1 |\n| B | 2 |\n| C | 3 |',
      '现场存在⟦两个问题⟧：一是太暗，二是太吵，三是太挤。',
      '延误有⟦两个原因⟧：\n\n- 下雨\n- 缺料\n- 停电\n',
      '我们提出⟦三点建议⟧：一是早睡，二是多走路，三是少吃糖，四是按时体检。',
      '项目分为⟦四个阶段⟧：调研、设计和上线。',
      '我们走访了苏州、无锡、常州、南通⟦三个城市⟧。',
      '主要有⟦三个问题⟧。首先，人手不足。其次，设备老化。再次，流程太长。最后，培训不够。',
      '需要准备以下⟦两项材料⟧：\n\n1、身份证\n\n2、照片\n\n3、申请表\n',
    ]));

  describe('leaves alone', () =>
    itFinds('rcs/wrong-count', [
      `There are three reasons:\n\n${list(3)}`,
      `We rang five suppliers and drew the following lessons:\n\n${list(3)}`,
      `There are five reasons, including:\n\n${list(3)}`,
      `We made two fixes and three changes:\n\n${list(5)}`,
      'There are two steps:\n\n1. Open it\n   - gently\n   - slowly\n2. Close it\n',
      'There are three steps:\n\n1. Build\n\n```\nmake\n```\n\n2. Test\n3. Ship\n',
      'The crew has five people: two pilots, two nurses and a cook.',
      'We run three units: sales, research and development, and legal.',
      'There are two options: rent a van, which is cheap, or hire movers.',
      'I have three worries. First, cost. Second, time. There is also the weather.',
      '我们走访了苏州、无锡、常州等八个城市。',
      '有两条路：一是自己做，二是外包。\n\n最后，感谢大家。',
      '共有五个问题，其中最要紧的是：\n\n- 漏水\n- 噪音\n- 异味\n',
      '- 烧制分为两个阶段。\n  - 第一阶段用小火\n  - 约一小时\n  - 第二阶段用大火\n  - 约半小时\n',
      '一班8人、二班9人、三班7人、四班5人。',
      '张伟、李娜、王芳提出了两个问题。',
    ]));
});

describe('rcs/wrong-count, on words with two senses', () =>
  itFinds('rcs/wrong-count', [
    '出门要带⟦三样⟧：钥匙、钱包、手机、雨伞。',
    '这两把椅子没什么两样：轻便、结实、便宜。',
    `The two options are compared below:\n\n${list(3)}`,
    `两个方案对比如下：\n\n${list(3)}`,
    `明天的安排是5点出发：\n\n${list(3)}`,
  ]));
