import type { NameKind } from '../names';
import type { PhraseTable } from '../phrases';

export const SURNAMES =
  '王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫雷龙黎史陶贺毛段郝顾龚邵万覃武钱戴严莫孔向常汤康易乔赖文施洪辛' +
  '柯庄温季鲁葛伍俞聂章殷颜倪祝岳翟詹申欧耿关兰焦左柳甘包宁尚符舒阮纪梅童凌毕单裴霍涂苗谷盛曲翁冉骆蓝路游靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳穆司卓古吉缪简车项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂佟应臧闵苟邬边卞姬师仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩佘池查麻苑迟邝闻傅萧阎邢樊齐牛庞洛楚慕云蔺郁荀谈邰宓贝奚湛杭裘乐诸储廉狄言竺冼幸容涂惠鄢商宣计粟燕';

export const DOUBLE_SURNAMES = '欧阳|司马|上官|诸葛|司徒|慕容|皇甫|夏侯|令狐|东方|尉迟|公孙|端木|南宫|宇文|长孙|闻人';

/** They stand before a person's name, or after the name or the surname alone. */
export const TITLES =
  '先生|女士|教授|博士|老师|医生|医师|律师|经理|总监|主任|院长|校长|局长|市长|县长|镇长|部长|处长|科长|馆长|所长|厂长|' +
  '店长|组长|队长|会长|社长|站长|园长|行长|董事长|总裁|主席|书记|主管|工程师|设计师|建筑师|分析师|研究员|负责人|创始人|' +
  '发言人|联系人|主持人|记者|作者|导演|教练|法官|护士长|师傅|同学|同志|院士|专家|顾问|店主|主编|主厨|秘书长|执行官|技术官|' +
  '财务官|代表|委员|村民|居民|学生|选手|作家|画家|队员|警官|讲师|会计|助理|专员|爸爸|妈妈|家长|阿姨|叔叔|徒弟|师父|儿子|女儿|妻子|丈夫|父亲|母亲|同事|搭档|药师|护士|厨师|艺人|队友|嘉宾|原告|被告';

/** Words after which a name may stand. */
export const NAME_LEADS = '由|叫|是|为|与|和|及|同|请|据|向|给|让|被|对|找|联系|任命|邀请|感谢|交|即|了|的|在|从|于|到';

/** Words before which a person's name may stand. */
export const NAME_TAILS =
  '说|称|表示|指出|认为|介绍|强调|负责|担任|主持|提出|回忆|告诉|坦言|透露|补充|牵头|带领|带队|出任|接任|主讲|操刀|设计|' +
  '执笔|跟进|汇报|提交|创办|创立|获得|承担|完成|建议|要求|提醒|宣布|发现|通报|贡献|发言|领衔|执导|撰写|团队|等人';

/** Characters that are grammar far more often than part of a given name or trade name. */
export const NOT_IN_NAMES =
  '的了是在和与及或也都就而把被着吗呢吧啊这那我你他她它们其由将已对从向给让说称等为并但该各每些此不没未无有于到以个请据还又再很更最因所要会能可须需应共约第';

/** The end of a name, and the kind of name that it ends. */
export const SUFFIXES: PhraseTable<NameKind> = [
  [
    '公司|有限公司|股份有限公司|集团|银行|大学|学院|中学|小学|医院|研究院|研究所|设计院|实验室|基金会|协会|学会',
    'organisation',
  ],
  [
    '事务所|出版社|博物馆|图书馆|美术馆|科技|资本|证券|保险|物流|电器|电子|机电|建设|建工|制药|药业|生物|能源',
    'organisation',
  ],
  ['传媒|咨询|物业|实业|重工|食品|超市|酒店|航空|工作室|合作社|俱乐部|日报|晚报', 'organisation'],
  ['省|市|县|区|镇|乡|村|街道|路|街|大道|大桥|公园|广场|小区|社区|机场|店|仓|港|湖|岛|湾', 'place'],
];

export const PLACES =
  '北京|上海|天津|重庆|广州|深圳|杭州|南京|苏州|成都|武汉|西安|长沙|郑州|济南|青岛|合肥|福州|厦门|南昌|昆明|贵阳|南宁|' +
  '海口|三亚|沈阳|大连|长春|哈尔滨|石家庄|太原|兰州|西宁|银川|拉萨|乌鲁木齐|呼和浩特|宁波|无锡|佛山|东莞|珠海|温州|' +
  '香港|澳门|台北|台湾|河北|河南|山东|山西|陕西|湖北|湖南|广东|广西|江苏|浙江|安徽|福建|江西|四川|贵州|云南|海南|' +
  '辽宁|吉林|黑龙江|甘肃|青海|宁夏|新疆|西藏|内蒙古|美国|英国|法国|德国|日本|韩国|俄罗斯|印度|加拿大|澳大利亚|巴西|' +
  '意大利|西班牙|荷兰|瑞士|瑞典|新加坡|泰国|越南|马来西亚|印尼|墨西哥|欧洲|非洲|东南亚|北美|南美|中东|华东|华南|华北|' +
  '纽约|伦敦|巴黎|东京|柏林|首尔|悉尼';

/** Words that credit a quotation to a speaker or a text. */
export const SPEECH_CUES =
  '说|表示|称|指出|写道|写着|写明|强调|坦言|直言|回忆|告诉|提到|认为|评价|感叹|感慨|回应|答|问|原话|所言|规定|载明|形容|承诺|补充|解释|总结|介绍|留言|声明';

/** Sounds that a quotation may leave out. */
export const FILLERS = '嗯|呃|啊|哦|呀|嘛|呢|吧|唉|哎';

export const BACK_REFERENCES = '他|她|它|其|该|我|本公司|本馆|本院|本校';

/** Words after which a name is that of a place, or of a body taken as one. */
export const LOCATIVES = '在|位于|落户';

/** Words between two names that give both the same part. */
export const MUTUAL = '和|与|及|同|跟|或|、|会见|携手|联合|是|即';

export const OF = '的';

/** Bodies whose names are dictionary words, and so cannot be told by their shape. */
export const BODIES =
  '清华|复旦|同济|南开|哈佛|斯坦福|牛津|剑桥|麻省理工|中科院|中国科学院|中国工程院|中国社科院|联合国|世界卫生组织|世界银行|' +
  '华为|腾讯|阿里巴巴|阿里云|百度|京东|字节跳动|美团|比亚迪|宁德时代|微软|谷歌|亚马逊|英特尔|英伟达|特斯拉|三星|西门子|' +
  '麦肯锡|德勤|普华永道|毕马威|安永|高盛|红杉|新华社|人民日报|央视|路透社';

/** Surnames that are everyday words too, and so need a cue after them. */
export const WORDLIKE_SURNAMES =
  '高方向于任余万金白常包连项应车路边管解简计师言幸容云温曾符费党宫冷席米古单毛段文石关左易曲游房尤阳司麦麻池查迟沙荣尚华甘康盛牛乐诸储惠商宣齐严莫钱程雷庄';

export const THIRD_PERSONS = '他|她|它|其|该';

/** How a body speaks of itself. */
export const SELF = '本公司|我司|本集团|我校|我院';

/** Characters that say which body or place is meant, or what is done with it, and so are no part of its name. */
export const NOT_IN_TRADE_NAMES =
  '全本总分子母贵某另多两几同跨整前后续原旧占属含按比经交找去来进出入送选换租买卖办设开关';

export const PARTIES = [
  ['甲方', '乙方', '丙方', '丁方'],
  ['买方|买受人|需方', '卖方|出卖人|供方'],
  ['出租人|出租方|房东', '承租人|承租方|租客'],
  ['用人单位', '劳动者'],
  ['委托人|委托方', '受托人|受托方'],
  ['发包人|发包方', '承包人|承包方'],
  ['贷款人|出借人', '借款人'],
  ['转让人|转让方', '受让人|受让方'],
  ['债权人', '债务人'],
  ['保险人', '被保险人', '投保人'],
  ['原告', '被告'],
];

/** Ends the registered name of a company. */
export const LEGAL_FORMS = '有限公司|有限责任公司|股份有限公司';
