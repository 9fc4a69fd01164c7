import assert from 'node:assert/strict';
import { check, expectFaults } from '../../support/check';

const manifest = {
  packageManager: 'pnpm@10.1.0',
  bin: { kiln: 'src/cli.ts' },
  engines: { node: '>=22' },
  scripts: { 'db:migrate': '', 'check:types': '', test: '' },
  dependencies: { next: '^15.1.0', tailwindcss: '^4.0.0' },
  devDependencies: { typescript: '~5.7.2' },
};
const files = {
  'package.json': JSON.stringify(manifest),
  'pyproject.toml':
    '[project]\nrequires-python = ">=3.12"\ndependencies = ["django~=5.1"]\n[project.scripts]\nfire = "a:b"\n',
  Makefile: '.PHONY: glaze\nglaze lint: deps\n\techo\ndocs-%:\n\techo\nFLAGS := -x\n',
  justfile: 'cool hours="2":\n  sleep\n',
  '.gitignore': 'generated/\n*.local\n',
  'Cargo.toml': '[package]\nedition = "2024"\n',
  'src/cli.ts': 'export function fireKiln({ dryRun, maxHeat }) {}',
  'src/oven/heat.ts': '',
  'tools/seed.py': '',
  'docs/glazes.md': '',
  'web/package.json': '{"name": "site", "scripts": {"preview": ""}}',
};
const cases = (name, texts) => {
  for (const text of texts) it(text, () => expectFaults(text, { name, files }));
};

describe('a guide against its workspace', () => {
  describe('paths', () =>
    cases('AGENTS.md', [
      'Heat is set in `⟦src/core/heat.ts→src/oven/heat.ts⟧`.',
      'Heat is set in ⟦src/heat.ts→src/oven/heat.ts⟧.',
      'The entry point is `⟦src/cli.js→src/cli.ts⟧`.',
      'Add new curves to `⟦src/curves.ts⟧`.',
      'Never edit `⟦src/schema.ts⟧` by hand.',
      'Helpers live in `⟦src/helpers/⟧`.',
      'Read `⟦ARCHITECTURE.md⟧` first.',
      'See [glazes](⟦guide/glazes.md→docs/glazes.md⟧#matte).',
      'Style: @⟦docs/style.md⟧',
      '```sh\npython ⟦scripts/seed.py→tools/seed.py⟧ --all\n```',
      '```\nsrc/\n├── cli.ts\n├── oven/\n│   ├── heat.ts\n│   └── ⟦fan.ts⟧\n```',
      '温度逻辑在 `⟦src/core/heat.ts→src/oven/heat.ts⟧` 里。',
      '详见 ⟦docs/setup.md⟧。',
      'See `oven/heat.ts`, `src/cli.ts:12`, `src/oven/heat` and `src\\oven\\heat.ts`.',
      'Create `src/fan.ts`. Then export the fan from `src/fan.ts`.',
      'The client is written to `generated/api.ts`; settings are in `src/app.local`.',
      'Read `docs/local.md` if it exists.',
      '`src/gas.ts` was removed, and the old `src/coal.ts` too.',
      'Name tests like `src/oven/door.test.ts`, or `src/<name>/index.ts`.',
      'Use the branch `docs/new-glaze`, the route `/api/kiln`, `text/csv`, `@scope/pkg` and `Node.js`.',
      'In the infra repo, edit `src/stack.ts`.',
      'Ask @maria, or write to kiln@example.com.',
      '请新建 `src/fan.ts`，并把结果保存到 `docs/result.md`。`src/gas.ts` 已删除。',
    ]));

  describe('scripts', () =>
    cases('CLAUDE.md', [
      'Run `⟦pnpm run deploy⟧`.',
      'Run `⟦pnpm e2e⟧`.',
      '```bash\n# first\nCI=1 ⟦make release⟧ && make glaze\n```',
      'Run `⟦just bake⟧`, `⟦poetry run ignite⟧` and `cd web && ⟦pnpm run test⟧`.',
      'Run `pnpm db:migrate`, `pnpm tsc`, `pnpm install`, `pnpm --filter site preview` and `uv run fire`.',
      'Run `make lint`, `make docs-html FLAGS=1` and `just cool 3`.',
      'There is no `pnpm run deploy`. Add a script so that `pnpm run bake` works.',
      '不要运行 `pnpm run deploy`。',
    ]));

  it('offers the one script that fits', async () => {
    const { findings } = await check('Run `pnpm run migrate` and `pnpm run check-types`.', {
      name: 'AGENTS.md',
      files,
    });
    assert.deepEqual(
      findings.map(({ fix }) => fix.text),
      ['db:migrate', 'check:types'],
    );
  });

  describe('package managers', () =>
    cases('AGENTS.md', [
      'Start with `⟦npm install→pnpm install⟧`.',
      'Add one with `⟦npm i zod→pnpm add zod⟧`.',
      'Set up with `⟦npm ci⟧`, then run `pnpm test`.',
      'Run `pnpm test` or `npm test`.',
      'We use ⟦yarn→pnpm⟧.',
      '本项目使用 ⟦yarn→pnpm⟧ 管理依赖。',
      'Do not run `npm install` or `yarn install`. Get pnpm with `npm i -g pnpm`.',
    ]));

  describe('versions', () =>
    cases('AGENTS.md', [
      'Built with ⟦Next.js 14⟧, ⟦Tailwind CSS v3⟧ and ⟦Django 4.2⟧.',
      'You need ⟦Node 18⟧+ and ⟦Python 3.10⟧ or later.',
      '- Node.js: 22\n- ⟦TypeScript 4.9⟧',
      'It is ⟦Python 3.8→Python 3.12⟧ and Rust (⟦2021 edition→2024 edition⟧).',
      '需要 ⟦Python 3.9⟧ 及以上。',
      'Built with Next.js 15, TypeScript 5, Django 5.2 and Node 24. The next 3 steps matter.',
      'We migrated from Next.js 13. Node 18 is not supported. We plan to adopt Next.js 16.',
      '已经不再支持 Node 18。',
    ]));

  describe('globs', () => {
    cases('.cursor/rules/a.mdc', [
      '---\ndescription: Ovens: heat\nglobs: *.ts, ⟦lib/**/*.ts⟧, src/**/*.tsx\n---\nBe brief.',
    ]);
    cases('a.instructions.md', [
      '---\napplyTo: ⟦src/ovens/**→src/oven/**⟧,⟦src/*.js→src/*.ts⟧\n---\n',
      '---\napplyTo: "⟦**/*.{rs,go}⟧"\n---\n',
      "---\napplyTo: ['src/**', 'generated/**']\n---\n",
    ]);
  });
});

describe('documentation against its workspace', () => {
  cases('README.md', [
    'Call `⟦lightKiln⟧()`, or set the `⟦minHeat⟧` option.',
    '```sh\nkiln --dry-run ⟦--turbo⟧\ngit push --force-with-lease\n```',
    'See [the guide](⟦docs/guide.md⟧), and run `⟦pnpm run docs⟧`.',
    '调用 `⟦lightKiln⟧()` 即可。',
    'Call `fireKiln()` with the `maxHeat` option, after `JSON.parse()`.',
    'Install it with `npm install kiln`, and import it in `src/app.ts` or `pages/index.ts`.',
  ]);

  it('leaves other drafts, records and folders with no manifest alone', async () => {
    const text = 'See [the guide](docs/guide.md).';
    for (const options of [{ name: 'notes.md', files }, { name: 'docs/changelog.md', files }, { name: 'README.md' }])
      await expectFaults(text, options);
  });
});
