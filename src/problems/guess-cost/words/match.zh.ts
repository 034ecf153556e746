import { guess, higher, lower, right, strong, wrong } from '@/engine/rich';
import type en from './match.en';

export default {
  money: (amount) => `¥${amount}`,
  startSecret: (range) => `谜底藏在 ${range} 里。点一个数来猜：猜错了，猜几就付几元；猜中不收钱。`,
  startOpponent: (range) => `在 ${range} 里点一个数。对手从不说谎，但总挑让你最费钱的那个回答。`,
  missed: (k, isLower, paid) =>
    `不是 ${guess(k)}，谜底${isLower ? lower('更小') : higher('更大')}。付 ${guess(paid)} 元。`,
  left: (range) => `还剩 ${strong(range)}。`,
  onlyOne: (k) => `只剩 ${strong(k)} 了，猜它不花钱。`,
  hint: (range, guesses, cost) =>
    `在 ${range} 里该猜 ${guesses.map(guess).join(' 或 ')}。之后不失误的话，从现在起最多再付 ${strong(cost)} 元。`,
  found: (k, bill) => `猜中了，是 ${right(k)}。你共付 ${strong(bill)} 元`,
  flawless: (answer) => `，每一步都是最优的。照这样猜，最多只付 ${strong(answer)} 元。`,
  overpaid: (answer, extra, k, better) =>
    `，而最优策略最多只要 ${answer} 元，你${wrong(`多付了 ${extra} 元`)}。第一处失误：该猜 ${guess(better)} 时猜了 ${guess(k)}。`,
  lucky: (answer) => `，有运气的成分：带 + 号的猜法冒了不必要的险。最优策略最多只付 ${strong(answer)} 元。`,
  sound: right('✓ 最优'),
  slip: (loss, better) => `${wrong(`+¥${loss}`)}，该猜 ${guess(better)}`,
} satisfies typeof en;
