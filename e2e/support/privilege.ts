import { lacksProgram } from './needs.ts';

const isRoot = process.getuid?.() === 0;

/** Root may write anywhere, so under root a command that follows this runs without that right. */
export const WITHOUT_PRIVILEGE = isRoot ? ['setpriv', '--bounding-set=-dac_override', '--'] : [];

export const cannotDropPrivilege = (): boolean => isRoot && lacksProgram('setpriv');
