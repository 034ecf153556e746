import { toldByMemo } from '@/scenes/story/memo';
import { memo } from '../solvers/memo';
import { storyOf } from '../story';

export default toldByMemo(storyOf, memo);
