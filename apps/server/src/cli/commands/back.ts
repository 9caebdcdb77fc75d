import { originOf } from '../../sessions/lineage.ts';
import { resuming } from './resume.ts';

export const run = resuming(originOf);
