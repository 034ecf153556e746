// For the tests: the Python that the site serves, in this thread.
import { join } from 'node:path';
import { loadPyodide } from 'pyodide';
import { pyodideFolder } from '../../../scripts/build/pyodide-cache.mjs';

export const startPython = async () =>
  loadPyodide({ stdLibURL: join(await pyodideFolder(), 'python_stdlib.zip') });
