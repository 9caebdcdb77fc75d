import { join } from 'node:path';
import { createAgents } from '@baton/agents';
import type { Message } from '@baton/session';
import { BUILDERS } from '../../support/add-session.ts';
import { hostFor, readSessionById } from '../../support/read-session.ts';
import type { BuiltSession } from '../../support/sessions/script.ts';
import { inScratchHome } from '../scratch-home.ts';
import { type Planting, plant } from './plant.ts';
import type { Wordings } from './wordings.ts';

/** Fixed, so that a new agent does not change the sessions that the figures come from. */
const FORMATS = ['claude', 'codex', 'pi', 'gemini', 'opencode'].map((agent) => [agent, BUILDERS[agent]]);

export interface PlantedSession extends Planting {
  agent: string;
  cwd: string;
  history: Message[];
}

/** Writes the session with that index into a home folder, in the format of the agent whose turn it is. */
export function buildPlanted(
  home: string,
  wordings: Wordings,
  index: number,
): Planting & BuiltSession & { agent: string; cwd: string } {
  const [agent, build] = FORMATS[index % FORMATS.length];
  const planting = plant(wordings, index);
  const cwd = join(home, 'shop');
  const id = `00000000-0000-4000-8000-${String(index).padStart(12, '0')}`;
  return {
    ...planting,
    ...build(home, { id, cwd, startedAt: Date.UTC(2026, 0, 5), beats: planting.beats }),
    agent,
    cwd,
  };
}

/** Each one has been written in an agent's format and read back by Baton's reader. */
export function plantedSessions(wordings: Wordings, count: number): PlantedSession[] {
  return Array.from({ length: count }, (_, index) =>
    inScratchHome((home) => {
      const built = buildPlanted(home, wordings, index);
      const reader = createAgents(hostFor(home)).find((agent) => agent.reader.agent === built.agent)?.reader;
      const session = { ...built, history: readSessionById(reader, built.id).history };
      // The scratch folder's random name would change token counts from run to run.
      return JSON.parse(JSON.stringify(session).replaceAll(home, '/home/someone'));
    }),
  );
}
