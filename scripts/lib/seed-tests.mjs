import * as fc from 'fast-check';

fc.configureGlobal({ seed: 375, numRuns: 60 });
