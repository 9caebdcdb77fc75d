import { printable } from '@baton/session';
import yoctoSpinner from 'yocto-spinner';

/**
 * Shows a spinner on stderr, if that is a terminal, until `work` ends or calls `hide`. Clack's spinner exits with 0 on
 * Ctrl-C, which would leave an agent that serves as a model running.
 */
export async function withStatus<Result>(text: string, work: (hide: () => void) => Promise<Result>): Promise<Result> {
  const spinner = yoctoSpinner({ text: printable(text), handleSignals: false });
  if (process.stderr.isTTY) spinner.start();
  return work(() => spinner.stop()).finally(() => spinner.stop());
}
