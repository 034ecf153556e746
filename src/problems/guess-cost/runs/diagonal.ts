import { diagonal } from '../solvers/diagonal';
import { tableSolver } from './table';

export default tableSolver(diagonal, 'diagonal');
