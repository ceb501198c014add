/** Asking the service about input while it is being typed. */

const PAUSE_MILLIS = 350;

/**
 * Runs `work` once typing pauses. Its signal aborts when there has been more input since.
 * @param {EventTarget} source
 * @param {(outdated: AbortSignal) => unknown} work
 */
export function afterTyping(source, work) {
  let latest = new AbortController();
  source.addEventListener("input", () => {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    setTimeout(() => signal.aborted || work(signal), PAUSE_MILLIS);
  });
}
