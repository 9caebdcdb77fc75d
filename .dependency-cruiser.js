const SERVER = '^apps/server/src';
const DOORS = ['http', 'cli', 'mcp', 'hooks'];

/** The server's folders, from the top down. Each may import its own layer and those below. */
const LAYERS = [
  DOORS,
  ['demo'],
  ['writers', 'ask', 'setup'],
  ['handoffs'],
  ['sessions'],
  ['models', 'dashboard'],
  ['machine'],
  ['system'],
];

const inFolders = (folders) => `${SERVER}/(${folders.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycle', {}, { circular: true }),
    forbid('every-import-resolves', {}, { couldNotResolve: true, pathNot: '\\.css$' }),

    forbid('session-imports-nothing', { path: '^packages/session/' }, { pathNot: '^packages/session/' }),
    forbid(
      'packages-import-only-session',
      { path: '^packages/([^/]+)/' },
      { path: '^(packages|apps|e2e)/', pathNot: '^packages/($1|session)/' },
    ),
    forbid(
      'the-page-imports-only-the-contract',
      { path: '^apps/web/' },
      { path: '^(packages|apps|e2e)/', pathNot: '^(apps/web|packages/contract)/' },
    ),
    forbid(
      'the-brief-does-no-io',
      { path: '^packages/brief/' },
      { dependencyTypes: ['core'], path: '^(fs|child_process|net|https?|os)(/|$)' },
    ),

    ...LAYERS.slice(1).map((layer, above) =>
      forbid('imports-point-down', { path: inFolders(layer) }, { path: inFolders(LAYERS.slice(0, above + 1).flat()) }),
    ),
    // The files at the top put the parts together. A use case gets only the type of the result, and the configuration.
    forbid(
      'use-cases-do-not-wire',
      { path: inFolders(LAYERS.slice(1).flat()) },
      { path: `${SERVER}/[^/]+$`, pathNot: `${SERVER}/(baton|config)\\.ts$` },
    ),
    forbid('every-folder-has-a-layer', { path: `${SERVER}/[^/]+/`, pathNot: inFolders(LAYERS.flat()) }, {}),
    // The command line starts the others.
    forbid(
      'doors-stay-apart',
      { path: inFolders(DOORS), pathNot: inFolders(['cli']) },
      { path: inFolders(DOORS), pathNot: `${SERVER}/$1/` },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'node', 'default'] },
  },
};
