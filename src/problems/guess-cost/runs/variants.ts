import { plainTable } from '../plain';
import * as solvers from '../solvers/variants';
import { tableSolver } from './table';

export const column = tableSolver(solvers.column, 'column');
export const rowUp = tableSolver(solvers.rowUp, 'row');
export const rowDown = tableSolver(solvers.rowDown, 'row', plainTable);
export const rightHalf = tableSolver(solvers.rightHalf, 'diagonal', plainTable);
export const knuth = tableSolver(solvers.knuth, 'diagonal', plainTable);
