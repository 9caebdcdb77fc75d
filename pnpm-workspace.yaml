packages: [apps/*, packages/*, e2e]
savePrefix: ""
# Node 20 compiles version 12; later Nodes use the binaries that ship inside version 13.
onlyBuiltDependencies: [better-sqlite3@12.11.1]
ignoredBuiltDependencies: [esbuild, better-sqlite3]
# TypeScript 7 has no parser that a program can call, so the check of imports gets its own.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: 5.9.3
