import { toldByDiagonal } from '@/scenes/story/table';
import { diagonal } from '../solvers/diagonal';
import { storyOf } from '../story';

export default toldByDiagonal(storyOf, diagonal);
