export { extractFacts, startExtraction } from './extract.ts';
export { FACTS_VERSION, type Facts } from './facts.ts';
export { type Overview, overviewOf } from './overview.ts';
