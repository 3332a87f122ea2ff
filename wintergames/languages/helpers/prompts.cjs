// Loaded before a JavaScript program. Away from a terminal, prompts and debug lines go to stderr.

if (!require("node:tty").isatty(0) && !process.env.WINTERGAMES_TERMINAL) {
  // Both `readline` and `readline/promises` inherit this method, and `question` calls it.
  const shared = Object.getPrototypeOf(require("node:readline").Interface.prototype);
  shared.prompt = function () {
    if (this.paused) this.resume();
    if (this.output) process.stderr.write(`${this.getPrompt()}\n`);
  };
  console.debug = console.error;
}
