import { indexRecording, type AnalysisIndex } from '@/recording/analysis';
import type { Recording } from '@/recording/format';
import type { Program } from '@/recording/program';
import { keepRecording } from './kept';

export interface Preparation {
  recording: Recording;
  program: Program;
  /** The id under which to keep it for a reload. */
  keepAs?: number;
}

/** All that takes time in step with the length of a recording. */
export async function prepare({ recording, program, keepAs }: Preparation): Promise<AnalysisIndex> {
  if (keepAs) await keepRecording(keepAs, recording);
  return indexRecording(recording, program);
}

/** The buffers of all the typed arrays inside a value, to be handed over without a copy. */
export function buffersIn(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (typeof value === 'object' && value)
    for (const part of Object.values(value)) buffersIn(part, found);
  return found;
}
