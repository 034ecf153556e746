import { CODE_LANGUAGES, type CodeLanguage } from '@/engine/lang';

export const EXTENSIONS: Record<CodeLanguage, string> = {
  typescript: 'ts',
  python: 'py',
  java: 'java',
  cpp: 'cpp',
};

export function inEachLanguage<T>(make: (language: CodeLanguage) => T): Record<CodeLanguage, T> {
  const entries = CODE_LANGUAGES.map((language) => [language, make(language)]);
  return Object.fromEntries(entries) as Record<CodeLanguage, T>;
}
