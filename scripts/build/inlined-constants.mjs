/**
 * In a bundle a constant becomes a variable, and looking those up makes the loops over a log's bytes twice as slow.
 * @type {import('rolldown').OptimizationOptions}
 */
export const INLINED_CONSTANTS = { inlineConst: { mode: 'all', pass: 2 } };
