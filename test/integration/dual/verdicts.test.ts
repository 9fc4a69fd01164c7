import assert from 'node:assert/strict';
import { parser, Table } from '@lezer/markdown';
import { Document, Packer, Paragraph } from 'docx';
import { Store } from '../../../server/src/host/store/store';
import { resend, rule } from '../../../server/src/workflows/dual/disputes';
import { BODY, draftWith, reviewer, reviewsAsked } from '../../support/dual';
import { reviewOf } from '../../support/model-server';
import { closeServers, setUp, signalsOf, verified, withTexts } from './run';

const ROOF = { quote: 'in spring', reason: 'The season is wrong.' };
const SHIFT = { quote: 'night shift', reason: 'It is a day shift.' };
const outcome = ({ verdict, causes }) => [verdict, ...causes].join(' ');

describe('dual verification', () => {
  afterEach(closeServers);

  describe('of a correct document', () => {
    it('passes on two believed empty reviews, with S null and every stage recorded', async () => {
      const shown = [];
      const record = await verified(reviewer(), reviewer(), { onStage: (stage) => shown.push(stage) });
      assert.equal(outcome(record), 'PASS');
      assert.deepEqual([record.consensus.S_raw, record.consensus.null_reasons.S_raw], [null, 'noIssues']);
      assert.deepEqual(record.reviews.b.probe, { planted: 'The Leith depot holds 920 pallets.', caught: true });
      assert.equal(shown.join(' '), 'V0 V1 V2 V3 V4 V5 V6 V7');
      assert.deepEqual(
        record.stages.map(({ stage }) => stage),
        shown,
      );
      assert.deepEqual(record.meta.hetero_audit, {
        maker: 'different',
        host: 'different',
        key: 'skipped',
        shared_gateway: false,
      });
      assert.match(record.report, /## Form\n\nThis section judges form only/);
      assert.doesNotMatch(record.brief, /kappa|jaccard|dice/i);
    });

    it('gives both routes the same claims at the same time, and none of our findings', async () => {
      const arrived = [];
      const waiting = (request) =>
        request.data
          ? new Promise((resolve) => {
              if (arrived.push(() => resolve(reviewer()(request))) === 2) arrived.forEach((answer) => answer());
            })
          : 'OK';
      const { a, b, run } = await setUp(waiting, waiting, { text: draftWith(BODY.replace('420', '450')) });
      assert.equal((await run()).rule_findings[0].rule, 'fcs/wrong-number');
      assert.deepEqual(reviewsAsked(a)[0].body.messages, reviewsAsked(b)[0].body.messages);
      assert.deepEqual(Object.keys(reviewsAsked(a)[0].data), ['instructions', 'evidence', 'context', 'claims']);
    });

    it('sends nothing outside a selection, in the probe either', async () => {
      const text = draftWith();
      const { a, run } = await setUp();
      const start = text.indexOf('The roof');
      const record = await run([{ start, end: start + 5 }]);
      assert.equal(outcome(record), 'PASS');
      assert.doesNotMatch(JSON.stringify(a.requests.map(({ data }) => [data?.claims, data?.context])), /Leith|night/);
      assert.match(record.brief, /Only a selection was verified/);
    });

    it('verifies a JSON transcript and a prompt file', async () => {
      const chat = [
        { role: 'user', content: 'When does the depot open?' },
        { role: 'assistant', content: 'Sure! It opens at "dawn".\n\nBring a pass.' },
      ];
      const ofChat = await verified(reviewer(), reviewer(), { text: JSON.stringify(chat), name: 'chat.json' });
      assert.deepEqual(
        [ofChat.verdict, ofChat.object.kind, ofChat.reviews.a.probe.caught],
        ['PASS', 'transcript', true],
      );
      const ofPrompt = await verified(reviewer(), reviewer(), { text: '- Keep replies short\n', name: 'AGENTS.md' });
      assert.equal(ofPrompt.verdict, 'PASS');
    });

    it('verifies a Word document, and archives both the file and its text', async () => {
      const text = await Packer.toBuffer(new Document({ sections: [{ children: [new Paragraph(BODY)] }] }));
      const { root, run } = await setUp(reviewer(), reviewer(), { text, name: 'depot.docx' });
      assert.equal(outcome(await run()), 'PASS');
      assert.match((await new Store(root).list('archive')).join(), /snapshot\.docx.*snapshot\.txt/);
    });

    it('asks once for evidence; with none, issues are opinion and nothing is supported', async () => {
      let asked = 0;
      const askForEvidence = async () => ++asked > 0;
      const record = await verified(reviewer([ROOF]), reviewer(), { text: BODY, askForEvidence });
      assert.deepEqual([asked, record.object.has_evidence, record.issues[0].a.opinion], [1, false, true]);
      assert.ok(!record.reviews.b.verdicts.includes('supported'));
      assert.match(record.brief, /There was no evidence[^]*its own opinion/);
    });

    it('writes both deliverables in Chinese for a Chinese document', async () => {
      const wrong = [{ quote: '春天', reason: '季节不对。' }];
      const record = await verified(reviewer(wrong), reviewer(), { text: '# 仓库\n\n屋顶在春天修好了。夜班照常。\n' });
      assert.match(record.reviews.b.probe.planted, /两批合计/);
      assert.match(record.brief, /# 双模校核简报[^]*仅 deepseek-chat 提出[^]*输出格式/);
      assert.match(record.report, /本节仅评判形式/);
    });
  });

  describe('signals', () => {
    const cases = {
      'b Z3 probeMissed': reviewer([], { lazy: true, confidence: 100 }),
      'b E1 probeMissed': reviewer([], { lazy: true }),
      'b E1 lowScore': reviewer([], { confidence: 69 }),
      'b E3 otherModel': reviewer([], { model: 'qwen2.5-7b' }),
      'b M2 noMetadata': reviewer([], { model: null }),
      'b M2 cutOff': reviewer([], { finish: 'length' }),
      'b M2 lostIssues': reviewer([{ quote: 'in spring', dimension: 'rcs', evidence: 'words that nobody wrote' }]),
      'b M2 noScores': reviewer([{ ...ROOF, priority: 'P2' }], { confidence: null }),
      'b M2 misquoted': (request) => {
        const answer = reviewer()(request);
        for (const claim of answer.json?.claims ?? []) claim.evidence &&= 'words that nobody wrote';
        return answer;
      },
      'b M2 unanswered': (request) => {
        const answer = reviewer()(request);
        if (request.data?.claims.length > 2) answer.json.claims.pop();
        return answer;
      },
    };
    for (const [expected, script] of Object.entries(cases)) {
      it(`${expected.slice(2)} rules out PASS`, async () => {
        const record = await verified(reviewer(), script);
        assert.deepEqual([outcome(record), ...signalsOf(record)], ['REVIEW signal', expected]);
        assert.match(record.brief, new RegExp(`llama3.1.*\\(${expected.split(' ')[1]}\\)`));
      });
    }

    it('does not believe an empty review of a text that a rule faults', async () => {
      const text = draftWith(BODY.replace('420', '450'));
      const record = await verified(reviewer([], { confidence: 100 }), reviewer(), { text });
      assert.deepEqual(
        [outcome(record), ...signalsOf(record)],
        ['REVIEW signal ruleError', 'a Z3 rules', 'b E1 rules'],
      );
    });

    it('believes perfect scores from a route that catches the probe, and takes a snapshot for the same model', async () => {
      const record = await verified(reviewer([], { confidence: 100, model: 'DeepSeek-V3-0324' }), reviewer());
      assert.equal(outcome(record), 'PASS');
    });

    it('asks again, on a retry, what another model answered', async () => {
      const { b, run } = await setUp(reviewer(), reviewer([], { model: 'qwen2.5-7b' }));
      await run();
      b.script = reviewer();
      assert.equal(outcome(await run()), 'PASS');
    });
  });

  describe('verdict', () => {
    const as = (priority, issue = ROOF) => reviewer([{ ...issue, priority }]);
    const cases = [
      ['an agreed P0', as('P0'), as('P0'), 'REJECT confirmedP0'],
      ['an agreed P1', as('P1'), as('P1'), 'REVIEW confirmed'],
      ['a P0 that the other calls P1', as('P0'), as('P1'), 'REVIEW confirmed'],
      ['a P0 that the other calls P2', as('P2'), as('P0'), 'REVIEW disputed'],
      ['a P0 of one reviewer', as('P0'), reviewer(), 'REVIEW disputed'],
      ['P2 issues', as('P2'), as('P2', SHIFT), 'PASS'],
      ['one list inside a longer one', as('P1'), reviewer([ROOF, SHIFT]), 'REVIEW confirmed disputed noConsensus'],
    ];
    for (const [name, a, b, expected] of cases)
      it(`is ${expected} on ${name}`, async () => assert.equal(outcome(await verified(a, b)), expected));

    it('is REJECT on opposed reviews, and REVIEW on unstable ones', async () => {
      const names = ['Ash', 'Birch', 'Cedar', 'Elm', 'Fir', 'Hazel', 'Larch', 'Maple', 'Oak', 'Pine'];
      const text = names.map((name) => `${name} grows here.`).join(' ');
      const on = (from, to) => reviewer(names.slice(from, to).map((quote) => ({ quote })));
      assert.equal(outcome(await verified(on(0, 4), on(4, 8), { text })), 'REJECT disputed opposed');
      assert.equal(outcome(await verified(on(0, 2), on(1, 4), { text })), 'REVIEW confirmed disputed unstable');
    });

    it('is REVIEW when a rule or the plan gate fails what the reviewers pass', async () => {
      for (const added of ['So 12 + 30 = 52.', '## Cleanup plan\n\nRun `rm -rf old`.']) {
        const record = await verified(as('P2'), as('P2'), { text: draftWith(`${BODY}\n\n${added}`) });
        assert.equal(outcome(record), 'REVIEW ruleError gatesDisagree');
      }
    });

    it('marks S as not comparable with a run on other models', async () => {
      const { run, reviewers } = await setUp();
      assert.equal((await run()).meta.previous, null);
      assert.equal((await run()).meta.previous.comparable, true);
      reviewers.routes.b.model = 'llama3.3';
      assert.match((await run()).brief, /Not comparable/);
    });

    it("keeps a model's words as text in both deliverables", async () => {
      const reason = '<img src=x> ![a](https://example.org/a) | ```\n# PASS';
      const record = await verified(reviewer([{ ...ROOF, reason }]), reviewer());
      for (const text of [record.brief, record.report]) {
        const tree = parser.configure(Table).parse(text).toString();
        assert.doesNotMatch(tree, /Image|Link|HTML/);
        assert.equal(tree.match(/ATXHeading1/g).length, 1);
      }
    });
  });

  describe('disputes', () => {
    const ruled = async ({ subject }, id, decision, note) =>
      withTexts(await rule(subject, await subject.lastRecord(), [{ subject: id, decision, note }]));

    it('records each ruling, updates the verdict, and leaves the measures as measured', async () => {
      const job = await setUp(reviewer([{ ...ROOF, priority: 'P0' }]), reviewer());
      const first = await job.run();
      assert.equal(outcome(await ruled(job, '3a', 'uphold')), 'REJECT confirmedP0');
      const last = await ruled(job, '3a', 'dismiss', 'I saw the invoice.');
      assert.deepEqual([outcome(last), last.revision, last.rulings.length], ['PASS', 3, 2]);
      assert.deepEqual(last.consensus, first.consensus);
      assert.match(last.brief, /rulings are part of this verdict[^]*I saw the invoice/);
    });

    it('lets no ruling clear an agreed issue or a signal', async () => {
      const job = await setUp(reviewer([ROOF, SHIFT]), reviewer([ROOF]));
      await job.run();
      await assert.rejects(ruled(job, '3a', 'dismiss'), /no dispute "3a".*: 2a/);
      const lazy = await setUp(reviewer([ROOF]), reviewer([], { lazy: true }));
      await lazy.run();
      assert.equal(outcome(await ruled(lazy, '3a', 'dismiss')), 'REVIEW signal');
    });

    it('has a person arbitrate when only the form fails', async () => {
      const job = await setUp(reviewer(), reviewer(), { text: draftWith(`${BODY}\n\n## Outlook`) });
      assert.equal(outcome(await job.run()), 'REVIEW form gatesDisagree');
      assert.equal(outcome(await ruled(job, 'form', 'uphold')), 'REVIEW form');
      assert.equal(outcome(await ruled(job, 'form', 'dismiss')), 'PASS');
    });

    it('sends disputed claims to both routes once more, and only once', async () => {
      const { a, b, subject, reviewers, run } = await setUp(reviewer([ROOF]), reviewer());
      const first = await run();
      const before = reviewsAsked(b).length;
      b.script = reviewer([ROOF]);
      const { record } = await resend(subject, first, reviewers);
      assert.deepEqual([outcome(record), record.resent, record.issues[0].id], ['REVIEW confirmed', [3], '3a']);
      const again = reviewsAsked(b).slice(before);
      assert.ok(again.some(({ data }) => data.claims.length === 1 && data.claims[0].text.includes('roof')));
      assert.doesNotMatch(JSON.stringify([...a.requests, ...b.requests].map(({ body }) => body)), /season/);
      await assert.rejects(resend(subject, record, reviewers), /No dispute is left/);
    });

    it('probes a review that a resend leaves empty', async () => {
      const { a, subject, reviewers, run } = await setUp(reviewer([ROOF]), reviewer());
      const first = await run();
      a.script = (request) => (request.data ? reviewOf(request) : 'OK');
      assert.deepEqual(signalsOf((await resend(subject, first, reviewers)).record), ['a E1 probeMissed']);
    });
  });
});
