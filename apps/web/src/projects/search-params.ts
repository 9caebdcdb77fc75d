export interface ProjectsSearch {
  project?: string;
  finished?: 'true';
}

export const parseProjectsSearch = ({ project, finished }: Record<string, unknown>): ProjectsSearch => ({
  project: typeof project === 'string' ? project : undefined,
  finished: finished === 'true' ? finished : undefined,
});
