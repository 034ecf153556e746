import { span } from '@/engine/rich';
import type { GameNode, GameTreeScene } from '@/scenes/game-tree';
import { listed, nestedList, type TextForm } from '../text-form';
import en from './text.en';
import zh from './text.zh';

/** Only the path to the newest value is unfolded, with the alternatives along it. */
export default (({ root, step, path, money }, lang) => {
  const words = { en, zh }[lang];
  const textOf = (node: GameNode) =>
    listed(
      lang,
      node.k === undefined ? words.range(span(node.i, node.j)) : words.guess(node.k),
      node.children.length > 0 && (node.k === undefined ? 'min' : 'max'),
      node.step <= step ? money(node.value) : words.unknown,
      node === path.at(-1) && words.current,
    );
  return [nestedList([root], (node) => (node === root || path.includes(node) ? node.children : []), textOf)];
}) satisfies TextForm<GameTreeScene>;
