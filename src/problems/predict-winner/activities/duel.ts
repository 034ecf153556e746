import type { DuelRules } from '@/scenes/duel';
import { playMatch } from '../match';
import { NUMS } from '../problem';

export default { field: NUMS, play: playMatch } satisfies DuelRules;
