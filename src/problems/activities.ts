import type { Activities } from '@/scenes/activities';

const modules = import.meta.glob(['./*/activities/*.ts', '!**/*.test.ts'], { import: 'default' });

export async function loadActivity<Name extends keyof Activities>(problem: string, name: Name) {
  const load = modules[`./${problem}/activities/${name}.ts`];
  if (!load) throw new Error(`The problem "${problem}" has no activity "${name}".`);
  return (await load()) as Activities[Name];
}
