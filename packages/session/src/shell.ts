const quote = (word: string): string => (/^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** The line that a POSIX shell reads back as exactly these arguments. */
export const shellLine = (argv: readonly string[]): string => argv.map(quote).join(' ');
