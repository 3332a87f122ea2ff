// The warm host for JavaScript: see execution/host.py. A Worker costs nearly as much as a process,
// so each case runs in the host's own globals, and every property that it changes is put back.
// The host ends without a reply if a program does something that cannot be undone or imitated.

const fs = require("node:fs");
const Module = require("node:module");
const { Socket } = require("node:net");
const { dirname, join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { compileFunction } = require("node:vm");

// A program may load these modules. The others keep state that the host cannot see.
const SHARED = `assert assert/strict buffer crypto events fs fs/promises os path perf_hooks process readline
  readline/promises stream stream/consumers stream/promises string_decoder timers timers/promises url util`.split(/\s+/);
const STATIC_IMPORT = /^[ \t]*import\s*(?:[\w$\s{},*]+from\s*)?["']([^"']+)["']/gm;
const DRIVER = process.env.WINTERGAMES_DRIVER;
const EXITED = Symbol("process.exit");

const { openSync, readSync, writeSync, fstatSync } = fs;
const [ownProcess, ownBuffer] = [process, Buffer];
// Ends the host without a reply, so that the kit runs the case again in a fresh process.
const abandonCase = process.reallyExit.bind(process, 0);
const isShared = (name) => SHARED.includes(name.replace(/^node:/, ""));

// Records the properties of all that can be reached from some objects, and puts them back.
class Snapshot {
  #objects = new Map();

  constructor(roots) {
    for (const waiting = [...roots]; waiting.length; ) {
      const object = waiting.pop();
      if (Object(object) !== object || this.#objects.has(object) || ArrayBuffer.isView(object)) continue;
      const keys = Reflect.ownKeys(object);
      const properties = keys.map((key) => Reflect.getOwnPropertyDescriptor(object, key));
      const parent = Reflect.getPrototypeOf(object);
      this.#objects.set(object, { keys, properties, parent, isExtensible: Reflect.isExtensible(object) });
      waiting.push(parent, ...properties.map((property) => property?.value));
    }
  }

  // Undoes every change, and returns false if that is impossible, as after `Object.freeze`.
  restore() {
    for (const [object, { keys, properties, parent, isExtensible }] of this.#objects) {
      if (Reflect.getPrototypeOf(object) !== parent || Reflect.isExtensible(object) !== isExtensible) return false;
      for (let at = 0; at < keys.length; at++) {
        const [before, now] = [properties[at], Reflect.getOwnPropertyDescriptor(object, keys[at])];
        if (before && !Snapshot.#isSame(before, now) && !Reflect.defineProperty(object, keys[at], before)) return false;
      }
      const present = Reflect.ownKeys(object);
      if (present.length === keys.length) continue;
      if (!present.every((key) => keys.includes(key) || Reflect.deleteProperty(object, key))) return false;
    }
    return true;
  }

  static #isSame(one, other) {
    return other && Object.is(one.value, other.value) && one.get === other.get && one.set === other.set
      && one.writable === other.writable && one.enumerable === other.enumerable && one.configurable === other.configurable;
  }
}

// One run of a program, with its own standard streams.
class Run {
  static current = null;
  static #count = 0;
  #streams = [];
  #isLoading = false;
  // The exit code, once the program has ended. Its `finally` blocks may still run after that.
  code = null;

  // Starts the program as `node` would. It is over when the event loop has nothing more to do.
  start(path, isModule) {
    process.argv = [process.execPath, ...(DRIVER ? [DRIVER] : []), path];
    if (!isModule) return void Module._load(DRIVER ?? path, null, true);
    // Node never loads a module twice, so each case asks for it under a new address.
    Module.syncBuiltinESMExports();
    this.#isLoading = true;
    import(`${pathToFileURL(path)}?${Run.#count++}`).then(() => (this.#isLoading = false));
  }

  // Returns a standard stream, opened at first use as Node opens it, so that it fails in the same ways.
  stream(fd) {
    if (this.#streams[fd]) return this.#streams[fd];
    if (fd === 0 && fstatSync(0).isFile()) return (this.#streams[0] = fs.createReadStream(null, { fd, autoClose: false }));
    const pipe = Object.assign(new Socket({ fd, readable: fd === 0, writable: fd !== 0 }), { fd });
    if (fd !== 0) {
      const write = (...words) => this.code !== null || Socket.prototype.write.apply(pipe, words);
      // A process's output survives being closed, and a plain socket does not.
      Object.assign(pipe, { write, end: abandonCase, destroy: abandonCase, _isStdio: true });
    }
    return (this.#streams[fd] = pipe);
  }

  // Ends the program with this exit code, after its `exit` listeners have run.
  end(code) {
    if (this.code !== null) return;
    process.exitCode = code ?? process.exitCode ?? (this.#isLoading ? 13 : 0);
    if (!process._exiting) {
      process._exiting = true;
      process.emit("exit", process.exitCode);
    }
    this.code = Number(process.exitCode ?? 0);
    // A real process would drop its timers, its requests and its queued output at this point.
    const isBusy = process.getActiveResourcesInfo().some((kind) => /Timeout|Immediate|Req|Job/.test(kind));
    if (isBusy || this.#streams.some((stream) => stream.writableLength)) abandonCase();
    for (const stream of this.#streams.filter(Boolean)) {
      // Closing a file stream would close the descriptor, which closing a socket on 0 to 2 never does.
      if (stream.removeAllListeners() instanceof Socket) Socket.prototype.destroy.call(stream);
    }
  }
}

// Returns "module" or "script" for how to load a program, or null if the host cannot run it.
function formatOf(path) {
  const source = fs.readFileSync(path, "utf8");
  const imported = [...source.matchAll(STATIC_IMPORT)].map((found) => found[1]);
  if (hasOtherImports(source.replace(STATIC_IMPORT, "")) || !imported.every(isShared)) return null;
  const isModule = path.endsWith(".mjs") || isInModulePackage(path) || !isScript(source);
  if (!DRIVER) return isModule ? "module" : "script";
  // A driver would get the same instance for every case, of whatever it takes for a module.
  return isModule || /^\s*(import|export)\b/m.test(source) ? null : "script";
}

// Returns whether the source compiles as CommonJS, which is how Node tells it from a module.
function isScript(source) {
  try {
    return Boolean(compileFunction(source, ["exports", "require", "module", "__filename", "__dirname"]));
  } catch {
    return false;
  }
}

// Returns whether code may load a module by `import`, whose cache cannot be emptied.
function hasOtherImports(source) {
  return /\bimport\s*[.({*"']|\bfrom\s*["'][^"'\s]+["']/.test(source);
}

// Returns whether the nearest package.json makes this `.js` file a module.
function isInModulePackage(path) {
  const file = join(dirname(path), "package.json");
  if (path.endsWith(".cjs") || dirname(path) === path) return false;
  return fs.existsSync(file) ? /"type"\s*:\s*"module"/.test(fs.readFileSync(file, "utf8")) : isInModulePackage(dirname(path));
}

// Makes `owner[name]` call `check` first, with the same arguments.
function guard(owner, name, check) {
  const real = owner[name];
  owner[name] = new Proxy(real, { apply: (_, self, values) => (check(...values), Reflect.apply(real, self, values)) });
}

// Makes the process's streams and its ending those of the current run.
function imitateProcess() {
  ["stdin", "stdout", "stderr"].forEach((name, fd) => {
    Object.defineProperty(process, name, { configurable: true, enumerable: true, get: () => Run.current.stream(fd) });
  });
  process.exit = (code) => {
    Run.current.end(code);
    throw EXITED;
  };
  // An uncaught error needs no report, because a fresh process repeats every failure.
  process.setUncaughtExceptionCaptureCallback(() => (Run.current ? Run.current.end(1) : abandonCase()));
}

// Makes the host abandon the case when a program reaches for something that would outlast it.
function guardSharedState() {
  const timers = [setTimeout(() => {}), setImmediate(() => {})];
  clearTimeout(timers[0]);
  clearImmediate(timers[1]);
  for (const timer of timers) Object.getPrototypeOf(timer).unref = abandonCase;
  for (const name of ["chdir", "umask", "binding", "dlopen", "getBuiltinModule"]) process[name] &&= abandonCase;
  for (const name of ["count", "group", "groupCollapsed", "time"]) console[name] = abandonCase;
  for (const owner of [fs, fs.promises]) {
    for (const name of Object.keys(owner).filter((key) => /^[a-z]/.test(key) && typeof owner[key] === "function"))
      guard(owner, name, () => Run.current && Run.current.code !== null && abandonCase());
  }
  guard(Module, "_load", (name, parent) => {
    if (Module.isBuiltin(name) && !isShared(name) && !(DRIVER && parent?.filename === DRIVER)) abandonCase();
  });
  guard(Module.prototype, "_compile", (source, path) => path !== DRIVER && hasOtherImports(source) && abandonCase());
}

// Returns a text that changes with the state that no property shows.
function hiddenState() {
  const behindSetters = [globalThis.process === ownProcess, globalThis.Buffer === ownBuffer, typeof performance];
  return [...behindSetters, ...[0, 1, 2].map((fd) => fstatSync(fd).ino)].join();
}

// Makes the standard pipes blocking again, as a new process finds them. On Windows they stay so.
function resetPipes() {
  for (const fd of process.platform === "win32" ? [] : [0, 1, 2].filter((each) => !fstatSync(each).isFile())) {
    const pipe = new Socket({ fd, readable: false, writable: false });
    pipe._handle.setBlocking(true);
    pipe._handle.close();
  }
}

// Returns the next request without its line feed. Ends the host once the kit has closed the pipe.
function readRequest(descriptor) {
  let line = Buffer.alloc(0);
  while (line.at(-1) !== 10) {
    const piece = Buffer.alloc(4096);
    line = Buffer.concat([line, piece.subarray(0, readSync(descriptor, piece) || abandonCase())]);
  }
  return line.toString().slice(0, -1);
}

// Replies to each request in turn. Node's `beforeExit` event tells that a case has nothing left to do.
function serve(source, marker) {
  const requests = /^\d+$/.test(source) ? Number(source) : openSync(source, "r");
  const modules = SHARED.map((name) => require(`node:${name}`));
  // No global names the prototypes of iterators and generators, so the snapshot reaches them through these.
  const unnamed = [[].values(), new Map().keys(), new Set().keys(), ""[Symbol.iterator](), function* () {}, async () => {}];
  imitateProcess();
  guardSharedState();

  // Replies with `status`, and starts the next program that the host can run, declining any before it.
  function next(status) {
    let path, format;
    for (; !format; status = "?") {
      writeSync(1, `${marker}${status}\n`);
      format = formatOf((path = readRequest(requests)));
    }
    const run = (Run.current = new Run());
    // A message, unlike a timer, does not count as something that the program has left pending.
    const { port1, port2 } = new MessageChannel();
    port1.once("message", () => (port1.close(), run.start(path, format === "module")));
    port2.postMessage(null);
  }

  process.on("beforeExit", () => {
    const run = Run.current;
    if (process.listenerCount("beforeExit") > 1) abandonCase();
    run.end();
    setImmediate(() => {
      Run.current = null;
      if (!snapshot.restore() || hiddenState() !== clean) abandonCase();
      process.exitCode = console._stdout = console._stderr = undefined;
      process._exiting = false;
      resetPipes();
      next(run.code === 0 ? "0" : "1");
    });
  });
  const roots = [globalThis, process, Buffer, performance, Module, require("node:util").inspect.defaultOptions];
  // Newer versions of Node load some globals when they are first looked at, which adds others.
  Object.getOwnPropertyDescriptors(globalThis);
  const snapshot = new Snapshot([...roots, ...modules, ...unnamed]);
  const clean = hiddenState();
  next("0");
}

setImmediate(serve, ...process.argv.slice(2));
