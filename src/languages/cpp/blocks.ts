import { numbersFrom } from '@/engine/shape';
import { badIndex, Stopped } from './checks';

/** Before each block, as in memory.hpp. */
const MARGIN_BYTES = 64;
const PAGE_BYTES = 4096;

/** The imports through which memory.hpp keeps the blocks that `new[]` and `malloc` gave out. */
export function blockImports() {
  const blocks = new Map<number, { size: number; margin: number }>();
  /** Each block by the pages of memory that its two margins touch. */
  const near = new Map<number, Set<number>>();
  const pageOf = (at: number) => Math.floor(at / PAGE_BYTES);
  function pagesAround(at: number): number[] {
    const { size = 0, margin = 0 } = blocks.get(at) ?? {};
    return [
      pageOf(at - MARGIN_BYTES),
      pageOf(at - 1),
      ...numbersFrom(pageOf(at + size), pageOf(at + size + margin)),
    ];
  }

  return {
    add_block(at: number, size: number, margin: number) {
      blocks.set(at, { size, margin });
      for (const page of pagesAround(at)) near.set(page, (near.get(page) ?? new Set()).add(at));
    },
    remove_block(at: number): boolean {
      for (const page of pagesAround(at)) near.get(page)?.delete(at);
      return blocks.delete(at);
    },
    block_size: (at: number) => blocks.get(at)?.size ?? -1,
    check_margin(at: number, cell: number) {
      for (const block of near.get(pageOf(at)) ?? []) {
        const [offset, { size, margin }] = [at - block, blocks.get(block)!];
        const isInMargin = offset < 0 ? offset >= -MARGIN_BYTES : offset >= size && offset < size + margin;
        if (isInMargin) throw new Stopped(badIndex(Math.floor(offset / cell), Math.floor(size / cell)));
      }
    },
  };
}
