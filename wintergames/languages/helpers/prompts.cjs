// Node loads this before a JavaScript program, to keep `readline` out of the program's answer.

// The interfaces of both `readline` and `readline/promises` inherit from this object.
const shared = Object.getPrototypeOf(require("node:readline").Interface.prototype);

if (process.env.WINTERGAMES_TERMINAL) {
  // In a dialogue, `readline` must not echo, which it does only when `terminal` is true.
  Object.defineProperty(shared, "terminal", { get: () => false, set() {} });
} else if (!require("node:tty").isatty(0)) {
  // With piped input, prompts and debug lines go to standard error. `question` calls `prompt`.
  shared.prompt = function () {
    if (this.paused) this.resume();
    if (this.output) process.stderr.write(`${this.getPrompt()}\n`);
  };
  console.debug = console.error;
}
