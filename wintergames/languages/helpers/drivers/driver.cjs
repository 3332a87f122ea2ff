// Loads a JavaScript file, makes the requested calls, and prints a reply to each.
// judging/calls/protocol.py describes the request and the replies. The reply "slip" reports a mistake
// in the code, such as a misspelt name, and not a deliberate error.

const fs = require("node:fs");
const Module = require("node:module");
const { dirname } = require("node:path");
const { pathToFileURL } = require("node:url");

const DEEPEST = 100;
// This finds the names that a file may declare. `load` then asks the engine which of them exist.
const DECLARED = /\b(?:function\s*\*\s*|(?:function|const|let|var|class)\s+)([A-Za-z_$][\w$]*)/g;
// This finds a parameter's name, or the `{` that destructures it, after any comments and `...`.
const FIRST_NAME = /^(?:\s|\/\*.*?\*\/|\/\/[^\n]*|\.\.\.)*([\p{ID_Continue}$]+|\{)?/su;
// Normalises a name, so that letter case, `_` and `-` do not count.
const loosely = (name) => name.replace(/[_-]/g, "").toLowerCase();
// The file may replace process.stdout.write, so the real one is kept for the replies.
const write = process.stdout.write.bind(process.stdout);

// A call that cannot be made, or a value that cannot be written. It ends the driver.
class Refusal extends Error {}

// The engine's words for the TypeErrors that are mistakes in the code. Any other TypeError, such as
// that of `new URL("x")`, is a library's refusal.
const MISTAKES = [
  /is not (a function|a constructor|(async )?iterable)/,
  /^Cannot (read|set) properties of (null|undefined)|^Cannot destructure/,
  /^Assignment to constant variable|cannot be invoked without 'new'|^Cannot mix BigInt/,
];

// Records the errors that code constructs, to tell `throw new TypeError(...)` from the engine's own.
const constructed = new WeakSet();
for (const type of [TypeError, ReferenceError]) {
  const recorded = (error) => (constructed.add(error), error);
  globalThis[type.name] = type.prototype.constructor = new Proxy(type, {
    construct: (...call) => recorded(Reflect.construct(...call)),
    apply: (...call) => recorded(Reflect.apply(...call)),
  });
}

// Returns whether the engine raised the error over a mistake in the code.
function isMistake(error) {
  if (constructed.has(error)) return false;
  return error instanceof ReferenceError || (error instanceof TypeError && MISTAKES.some((words) => words.test(error.message)));
}

// Returns whether the engine's parser accepts a function with these parameters and this body.
function parses(parameters, body = "") {
  try {
    return Boolean(new Function(parameters, body));
  } catch {
    return false;
  }
}

// Returns whether the source has `import` or `export` statements, and not just text that looks so.
const isModule = (source) => /\b(export|import)\b/.test(source) && !parses("", source.replace(/^#!.*/, ""));

// Loads the file, and returns by name both what it exports and what it only declares.
async function load(path) {
  const source = fs.readFileSync(path, "utf8").replace(/^\ufeff/, "");
  const names = [...new Set([...source.matchAll(DECLARED)].map((found) => found[1]))];
  // This function has no named parameter, which would hide a name of the file's from `eval`.
  const lookUp = "function () { try { return eval(arguments[0]); } catch {} }";
  const declared = (find) => Object.fromEntries(names.map((name) => [name, find(name)]));
  if (path.endsWith(".mjs") || isModule(source)) {
    // To reach unexported names, a copy with one more line is loaded from a data: URL. That is
    // not possible if the module imports a file by a relative path.
    const standsAlone = !/["']\.\.?\//.test(source);
    const extended = `${source}\nexport const $find = ${lookUp};\n//# sourceURL=${pathToFileURL(path)}`;
    const address = standsAlone ? `data:text/javascript,${encodeURIComponent(extended)}` : pathToFileURL(path);
    const { $find = () => {}, default: byDefault, ...exported } = await import(address);
    return { [byDefault?.name]: byDefault, ...declared($find), ...byDefault, ...exported };
  }
  const loaded = Object.assign(new Module(path), { filename: path, paths: Module._nodeModulePaths(dirname(path)) });
  loaded._compile(`${source}\n;module.$find = ${lookUp};`, path);
  return { [loaded.exports?.name]: loaded.exports, ...declared(loaded.$find), ...loaded.exports };
}

// Returns the one of `names` that spells `wanted`. If none does, it throws `problem` with a list of them.
function spelling(wanted, names, problem) {
  const name = names.includes(wanted) ? wanted : names.find((each) => loosely(each) === loosely(wanted));
  if (name === undefined) throw new Refusal(`${problem}: ${names.join(", ") || "none"}.`);
  return name;
}

// Returns the name of the file's function or class `wanted`.
function find(defined, wanted, what) {
  const names = Object.keys(defined).filter((name) => name && typeof defined[name] === "function");
  return spelling(wanted, names, `There is no ${what} ${wanted}. The file defines`);
}

// Returns the public [name, descriptor] pairs of an object, and of the classes that it comes from.
function members(object) {
  if ([null, Object.prototype, Function.prototype].includes(object)) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(object));
  return [...own.filter(([name]) => !/^(_|constructor$)/.test(name)), ...members(Object.getPrototypeOf(object))];
}

// Splits the list at the start of `text` into its items, up to the bracket `end`. A comma or a bracket
// may belong to a default value, so it ends an item only where the engine can parse that item.
function splitList(text, end) {
  const found = [];
  let start = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] !== "," && text[at] !== end) continue;
    const item = text.slice(start, at);
    if (!parses("", end === "}" ? `({${item}}) => 0` : `(${item}) => 0`)) continue;
    found.push(item);
    if (text[at] === end) return found;
    start = at + 1;
  }
  return [];
}

// Returns the source of each of a function's parameters, or of those of a class's constructor.
function parameters(callee) {
  const source = Function.prototype.toString.call(callee);
  const lone = /^(?:async\s+)?([\w$]+)\s*=>/.exec(source);
  if (lone) return [lone[1]];
  const isClass = /^class[\s{]/.test(source);
  // A stray @ breaks code, and does no harm in a comment or a string.
  const isCode = ({ index }) => !parses("", `(${source.slice(0, index)}@${source.slice(index)})`);
  const head = isClass ? [...source.matchAll(/(?<![.\w])constructor\s*\(/g)].find(isCode) : /\(/.exec(source);
  if (head) return splitList(source.slice(head.index + head[0].length), ")");
  return isClass ? parameters(Object.getPrototypeOf(callee)) : [];
}

// Matches the `given` arguments to parameters, by name where they can and else in order. Returns those
// to pass in order, with null for a gap, or else the fields of the one object that the function takes.
function binding(callee, given) {
  const sources = parameters(callee);
  const nameOf = (source) => FIRST_NAME.exec(source)[1] ?? "";
  const takesObject = nameOf(sources[0] ?? "") === "{";
  const names = (takesObject ? splitList(sources[0].replace(FIRST_NAME, ""), "}") : sources).map(nameOf);
  const places = given.map((name) => names.map(loosely).indexOf(loosely(name)));
  if (takesObject && places.includes(-1)) return { in_order: given };
  if (takesObject) return { in_order: [], by_name: Object.fromEntries(given.map((name, at) => [names[places[at]], name])) };
  const ordered = [];
  for (const [at, name] of given.entries()) {
    if (places[at] >= 0) ordered[places[at]] = name;
  }
  let free = 0;
  for (const name of given.filter((_, at) => places[at] < 0)) {
    while (free in ordered) free++;
    ordered[free] = name;
  }
  return { in_order: Array.from(ordered, (name) => name ?? null) };
}

// Turns an argument of the request into the JavaScript value that it stands for.
function decoded(value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(decoded);
  if (value.keys) return Object.fromEntries(value.keys.map((key, at) => [decoded(key), decoded(value.values[at])]));
  if (value.integer) return BigInt(value.integer);
  if (value.float) return Number(value.float);
  if (value.codes) return value.codes.map((code) => String.fromCodePoint(code)).join("");
  return new Date(value.date ?? (/[+-]\d\d:\d\d$/.test(value.datetime) ? value.datetime : `${value.datetime}Z`));
}

// Returns the times that a Date may mean, since it cannot say if it was made in UTC or in local time.
function possibleTimes(date) {
  const local = new Date(date - date.getTimezoneOffset() * 60000);
  return [date.toISOString(), date.toISOString().slice(0, -1), local.toISOString().slice(0, -1)];
}

// Returns the JSON of an instance's getters, as [name, JSON] pairs. One that fails, leads back to one
// of the `outer` values, or has no end is left out. `nested` says that a getter gave the instance.
async function computedFields(value, outer, nested) {
  const fields = [];
  for (const [name] of members(Object.getPrototypeOf(value)).filter(([, member]) => member.get)) {
    try {
      const field = value[name];
      if (!outer.includes(field)) fields.push([name, await encoded(field, outer, true)]);
    } catch (error) {
      // Only the outermost getter gives up on an endless value, so that giving up is quick.
      if (nested && error instanceof Refusal) throw error;
    }
  }
  return fields;
}

// Returns what `read` gets from a value. An error in that must not pass for the one that a case expects.
function readOrRefuse(read) {
  try {
    return read();
  } catch (error) {
    throw new Refusal(`The value cannot be read: ${error}`);
  }
}

// Awaits a returned value, which lies inside the `outer` ones, and writes it as JSON.
async function encoded(promised, outer = [], inGetter = false) {
  const value = await promised;
  if (outer.length > DEEPEST) throw new Refusal(`The value is nested more than ${DEEPEST} deep.`);
  // A large number prints with zeros in place of its last digits, so it is written as a double.
  if (typeof value === "number") return Math.abs(value) < 2 ** 53 ? String(value) : value.toExponential();
  if (typeof value === "bigint") return String(value);
  if (value instanceof Date && !Number.isNaN(value.getTime())) return JSON.stringify({ $time: possibleTimes(value) });
  if (value === null || typeof value !== "object") return JSON.stringify(value) ?? "null";
  const inside = [...outer, value];
  if (typeof value.toJSON === "function") return encoded(readOrRefuse(() => value.toJSON()), inside, inGetter);
  const list = async (source) => {
    const written = [];
    for await (const item of source) written.push(await encoded(item, inside, inGetter));
    return written;
  };
  const keyText = (key) => (key instanceof Date ? key.toISOString() : String(key));
  const table = (pairs) => `{${pairs.map(([key, json]) => `${JSON.stringify(key)}:${json}`)}}`;
  const paired = async (keys, values) => (await list(values)).map((json, at) => [keys[at], json]);
  if (value instanceof Map) {
    const keys = readOrRefuse(() => [...value.keys()].map(keyText));
    if (new Set(keys).size < keys.length) throw new Refusal("Two keys of the value, such as 1 and '1', are the same key in JSON.");
    return table(await paired(keys, value.values()));
  }
  if (value instanceof Set) return `[${await list([...value].sort((a, b) => (a < b ? -1 : Number(a > b))))}]`;
  if (Symbol.iterator in value || Symbol.asyncIterator in value) return `[${await list(value)}]`;
  const fields = await paired(Object.keys(value), readOrRefuse(() => Object.values(value)));
  if ([Object.prototype, null].includes(Object.getPrototypeOf(value))) return table(fields);
  const computed = await computedFields(value, inside, inGetter);
  // A field such as `_size` is the private store of the getter `size`, if there is one.
  const stored = fields.filter(([name]) => !computed.some(([getter]) => name === `_${getter}`));
  const optional = computed.map(([name]) => name);
  return table([["$object", "true"], ["$computed", JSON.stringify(optional)], ...stored, ...computed]);
}

// A loaded file, and the instance that the calls so far have made.
class LoadedFile {
  constructor(defined, className) {
    this.defined = defined;
    this.className = className && find(defined, className, "class");
    this.target = className ? defined[this.className] : defined;
  }

  // Prints one line about the call `number`. `json` is an object with its other fields.
  report(number, json) {
    write(`\n{"call":${number},${json.slice(1)}\n`);
  }

  // Returns the name under which the file, or the instance, has what the call asks for.
  nameFor(call) {
    if (!this.className) return find(this.defined, call.function, "function");
    if (call.new) return this.className;
    if (loosely(call.function) === "tostring") return "toString";
    const names = members(this.target).map(([name]) => name);
    return spelling(call.function, names, `There is no method or property ${call.function}. The class has`);
  }

  // Reports how the call is made, makes it, and returns its value.
  invoke(number, call) {
    const [name, given] = [this.nameFor(call), decoded(call.arguments)];
    const member = (call.new ? this.defined : this.target)[name];
    if (typeof member !== "function") {
      if (call.arguments.keys.length) throw new Refusal(`${name} is no method, so it cannot take arguments.`);
      this.report(number, JSON.stringify({ function: name, property: true }));
      return member;
    }
    const how = binding(member, call.arguments.keys);
    this.report(number, JSON.stringify({ function: name, awaited: member.constructor.name === "AsyncFunction", ...how }));
    const values = how.in_order.map((each) => (each === null ? undefined : given[each]));
    if (how.by_name) values.push(Object.fromEntries(Object.entries(how.by_name).map(([field, each]) => [field, given[each]])));
    if (!call.new) return member.apply(this.target, values);
    this.target = new member(...values);
  }

  // Makes the call, and returns the JSON of the reply that tells its value, error or mistake.
  async reply(number, call) {
    try {
      const value = await this.invoke(number, call);
      return `{"value":${call.void ? null : await encoded(value)}}`;
    } catch (error) {
      if (error instanceof Refusal || /^Maximum call stack/.test(error?.message)) throw error;
      const trace = String(error?.stack ?? error).replace(/\n.*(driver\.cjs|node:internal).*/g, "");
      const type = error instanceof Error ? error.name : "";
      return JSON.stringify({ [isMistake(error) ? "slip" : "error"]: String(error?.message ?? error), type, trace });
    }
  }
}

// Answers the request on standard input.
async function main(path) {
  const request = JSON.parse(fs.readFileSync(0, "utf8"));
  const file = new LoadedFile(await load(path), request.class);
  let failedNew = null;
  for (const [number, call] of request.calls.entries()) {
    const reply = failedNew && !call.new ? failedNew : await file.reply(number, call);
    if (call.new) failedNew = reply.startsWith('{"value"') ? null : reply;
    file.report(number, reply);
    if (reply.startsWith('{"slip"')) break;
  }
}

// Says why the driver cannot go on, and ends it.
function refuse(problem) {
  console.error(problem instanceof Refusal ? problem.message : problem);
  process.exit(1);
}

main(process.argv.splice(2, 1)[0]).catch(refuse);
