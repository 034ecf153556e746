// What earlier releases stored and shared, as they wrote it.
import RELEASED from '../src/practice/watch/released-links.json' with { type: 'json' };
import { figureOn } from './support/figure';
import { choose, editorOf, fieldOf, languageOf, press, write } from './support/practice';
import { expect, test } from './support/test';

const STORED = {
  settings: { lang: 'en', theme: 'dark', code: 'java' },
  drafts: {
    language: 'typescript',
    code: {
      'guess-cost/typescript': '// 我的草稿',
      'own/typescript': '// my own',
      'egg-drop/cpp': '// eggs',
    },
  },
  'earlier-drafts': { 'guess-cost/typescript': [{ code: '// before', at: 1767225600000 }] },
  inputs: { own: { input: 's = "bbbab"', expected: '4' } },
};
const RECORDING =
  '#at=3&recording=1.eJztlMFOwkAQhuuNGA4cOHrY7AkCJhbhAiI9-g5I4tIuuNjuNtutkJC-M4_gTBvbklBo9GA0TpOZzvSb7T9z2D2NhOERHc_39E1Ij46py3yf9qlkAcfMF8ESUl9ISO2kn3PmVattHZDpdRxwaQpWnuRCFkUFkyP3JcRXoK5gxNchzZlXMF54EtpqWM5F6mgNFYxabrhb2kAFFmq1vPxDFZtIeDWE_c_4t2cc1pqxTFXNWGbOzFjGqmc8OuzMjEfCuIk13gsnr5P65ChZ9KnhO4N3GrUpZFkDx94RcKAojE12w-AMPg9Q5xaPFDL7JMmUDCHnuxBWkbf6TK5jtsa_btg7i1wtQlxUpGLtYnUVS9cIJUkqqiO7ZP8sCXGVjAzxQjh1bveJvZhgdaU06fjcEAH1wQTCw5RIiL1eF-C5WEAdI7mFFtL7fB9k7dlYWJRYSGhybTVazce7p5t2M3cvO-v7dgWW-sxB-PV2yHzDshpWCx40Z2Y56NE5Dr7_rKGqwwEEgs4WhDYYKLOs2QzlpS61D_GB1ME';
const RESULTS =
  '#results=1.eJwtjbEKwlAMRX8lZFLoUOmmkx_g5Cgd6muQQprUvmQoj_fvmup4D4d7Chply3gGPL25063DBjDpSIESDznDXdltUoECiz95SjCJwYvspkLbdVYXOwSS41dZyXwVaC9QocaZuiWdKRoPceYGCv4kGiPS_qXFLebeH5h3v699_QArjDSs';

test('stored settings, drafts and inputs open whole, and outlast new work', async ({ page }) => {
  await page.addInitScript((stored) => {
    for (const [name, data] of Object.entries(stored))
      localStorage[`higher-or-lower:${name}`] ??= JSON.stringify({ version: 1, data });
  }, STORED);
  await page.goto('/en/practice/');
  const editor = editorOf(page);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(languageOf(page)).toHaveValue('typescript');
  await expect(editor).toHaveText('// 我的草稿');
  await press(page, 'Restore previous draft');
  await expect(editor).toHaveText('// before');
  await write(page, '// new');

  await page.goto('/en/practice/?problem=own');
  await expect(editor).toHaveText('// my own');
  await expect(fieldOf(page, 'Input')).toHaveValue('s = "bbbab"');
  await expect(fieldOf(page, 'Expected')).toHaveValue('4');
  await choose(page, '887');
  await choose(page, 'C++');
  await expect(editor).toHaveText('// eggs');
});

test('recordings that the release made play as they did there', async ({ page }) => {
  for (const { fragment, answer, cells } of Object.values(RELEASED)) {
    await page.goto('about:blank');
    await page.goto(`/en/practice/${fragment}`);
    const { root, cell } = await figureOn(page);
    await root.press('Home');
    await root.press('End');
    await expect(root).toHaveAttribute('data-answer', answer);
    const [at, text] = Object.entries(cells).at(-1);
    await expect(cell(at)).toHaveText(text);
    await press(page, 'Trace the answer');
    await expect(root).toHaveAttribute('data-path', new RegExp(`^${at} `));
  }
});

test('links of version 1 to a recording and to Java results open', async ({ page }) => {
  await page.goto(`/en/practice/${RECORDING}`);
  const { root, cell } = await figureOn(page);
  await expect(editorOf(page)).toContainText('function climb(n)');
  await expect(fieldOf(page, 'Input')).toHaveValue('n = 4');
  await root.press('End');
  await expect(root).toHaveAttribute('data-answer', '5');
  await expect(cell('3')).toHaveText('3');

  await page.goto(`/en/practice/?problem=guess-cost&code=java${RESULTS}`);
  await expect(page.locator('[data-verdict=wrong]')).toHaveAttribute('data-input', 'n=2');
  await expect(editorOf(page)).toContainText('return 0;');
});
