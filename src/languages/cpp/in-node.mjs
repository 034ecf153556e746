// For the tests: the compiler that the site serves, in this thread.
import * as clang from '@yowasp/clang';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { clangFolder } from '../../../scripts/build/clang-cache.mjs';
import { judgeIn } from '@/judge/in-thread.mjs';
import { Runtime } from '../runtime';
import { callTo, entryOf } from '@/recording/call';
import { Compiler } from './compiler';
import { cppInterpreter } from './interpreter';
import { cpp } from './language';

await clang.runLLVM(null, {}, { fetchProgress() {} });

const compiler = new Compiler(clang, gunzipSync(readFileSync(join(await clangFolder(), 'library.pch.bin'))));
const { megabytes } = cpp.limits;

export const runtime = new Runtime((meter) => cppInterpreter(compiler, meter));

export const judged = judgeIn(runtime, 'cpp');

export function outcomes(code, signature, tests) {
  const loaded = runtime.load({ code, signature, megabytes }, 60);
  return loaded.fault ?? tests.map(({ input, seconds }) => runtime.call(input, seconds));
}

export function recorded(code, input, { pick, expected = '', problem = 'own', seconds = 60, recorder } = {}) {
  const call = callTo(entryOf(runtime.outline(code), input), input);
  const log = runtime.record({ code, call, pick, seconds, megabytes }, recorder);
  return { ...log, problem, language: 'cpp', source: code, input, expected };
}
