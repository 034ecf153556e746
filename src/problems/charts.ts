import type { Lang } from '@/engine/lang';
import type { Chart } from '@/scenes/chart';

const modules = import.meta.glob<(lang: Lang) => Chart>(['./*/charts/*.ts', '!**/*.test.ts'], {
  import: 'default',
});

/** Works out the chart in `src/problems/<id>/charts/<name>.ts`. Build time only. */
export async function loadChart(problem: string, name: string, lang: Lang): Promise<Chart> {
  const load = modules[`./${problem}/charts/${name}.ts`];
  if (!load) throw new Error(`The problem "${problem}" has no chart "${name}".`);
  return (await load())(lang);
}
