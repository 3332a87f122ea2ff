// Loads a JavaScript file, calls its function, and prints the value: see docs/functions.md.

const fs = require("node:fs");
const Module = require("node:module");
const { dirname } = require("node:path");
const { pathToFileURL } = require("node:url");

const loosely = (name) => name.replace(/[_-]/g, "").toLowerCase();
const IS_MODULE = /^\s*(export\s|import\s[^(])/m;
const DECLARED = /\b(?:function\s*\*?|const|let|var)\s+([A-Za-z_$][\w$]*)/g;

// The engine's words for the TypeErrors that are mistakes in the code. Any other TypeError, such as
// that of `new URL("x")`, is a library's refusal.
const SLIPS = [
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

function isSlip(error) {
  if (constructed.has(error)) return false;
  return error instanceof ReferenceError || (error instanceof TypeError && SLIPS.some((words) => words.test(error.message)));
}

function refuse(problem) {
  console.error(problem);
  process.exit(1);
}

// Loads the file, and returns by name both what it exports and what it only declares.
async function load(path) {
  const source = fs.readFileSync(path, "utf8").replace(/^\ufeff/, "");
  const names = [...new Set([...source.matchAll(DECLARED)].map((found) => found[1]))];
  const lookUp = "(name) => { try { return eval(name); } catch {} }";
  const declared = (find) => Object.fromEntries(names.map((name) => [name, find(name)]));
  if (path.endsWith(".mjs") || IS_MODULE.test(source)) {
    // To reach unexported names, a copy with one more line is loaded from a data: URL. That is
    // not possible if the module imports a file by a relative path.
    const standsAlone = !/["']\.\.?\//.test(source);
    const extended = `${source}\nexport const $find = ${lookUp};\n//# sourceURL=${pathToFileURL(path)}`;
    const address = standsAlone ? `data:text/javascript,${encodeURIComponent(extended)}` : pathToFileURL(path);
    const { $find = () => {}, default: usual, ...exported } = await import(address);
    return { [usual?.name]: usual, ...declared($find), ...usual, ...exported };
  }
  const loaded = Object.assign(new Module(path), { filename: path, paths: Module._nodeModulePaths(dirname(path)) });
  loaded._compile(`${source}\n;module.$find = ${lookUp};`, path);
  return { [loaded.exports?.name]: loaded.exports, ...declared(loaded.$find), ...loaded.exports };
}

// Returns the function called `wanted`, in any spelling. Exits if the file has none.
function find(wanted, defined) {
  const names = Object.keys(defined).filter((name) => typeof defined[name] === "function");
  const name = [wanted, ...names].find((each) => names.includes(each) && loosely(each) === loosely(wanted));
  return defined[name] ?? refuse(`There is no function ${wanted}. The file defines: ${names.join(", ") || "none"}.`);
}

// Returns the list of arguments for `call`, matched by name where it has those names, and else in order.
function inOrder(call, given) {
  const list = /^[^(=]*\(([^)]*)\)/.exec(call.toString().replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, ""))?.[1] ?? "";
  const names = list.split(",").map((part) => /[\w$]+/.exec(part)?.[0] ?? "");
  const places = Object.keys(given).map((name) => names.map(loosely).indexOf(loosely(name)));
  const values = Object.values(given);
  if (list.trim().startsWith("{") && places.every((place) => place >= 0))
    return [Object.fromEntries(values.map((value, at) => [names[places[at]], value]))];
  if (list.trim().startsWith("{")) return values;
  const ordered = [];
  values.forEach((value, at) => places[at] >= 0 && (ordered[places[at]] = value));
  let free = 0;
  for (const value of values.filter((_, at) => places[at] < 0)) {
    while (free in ordered) free++;
    ordered[free] = value;
  }
  return [...ordered];
}

// Awaits a returned value, and writes it as JSON. An instance of a class is marked with "$object".
async function asJson(promised) {
  const value = await promised;
  const all = (items) => Promise.all([...items].map(asJson));
  const table = async (entries) => {
    const fields = await all(entries.map(([, field]) => field));
    return `{${entries.map(([name], at) => `${JSON.stringify(String(name))}:${fields[at]}`)}}`;
  };
  if (typeof value === "bigint" || typeof value === "number") return String(value);
  if (value === null || typeof value !== "object" || value.toJSON) return JSON.stringify(value) ?? "null";
  if (value instanceof Map) return table([...value]);
  if (value instanceof Set) return asJson([...value].sort((a, b) => (a < b ? -1 : Number(a > b))));
  if (Symbol.iterator in value) return `[${await all(value)}]`;
  if (Symbol.asyncIterator in value) {
    const items = [];
    for await (const item of value) items.push(item);
    return asJson(items);
  }
  const isPlain = [Object.prototype, null].includes(Object.getPrototypeOf(value));
  return table([...(isPlain ? [] : [["$object", true]]), ...Object.entries(value)]);
}

async function main(path) {
  const request = JSON.parse(fs.readFileSync(0, "utf8"));
  const call = find(request.function, await load(path));
  let reply;
  try {
    reply = `{"value":${await asJson(call(...inOrder(call, request.arguments)))}}`;
  } catch (error) {
    if (/^Maximum call stack/.test(error?.message)) throw error;
    console.error(String(error?.stack ?? error).replace(/\n.*(driver\.cjs|node:internal).*/g, ""));
    reply = JSON.stringify({ [isSlip(error) ? "slip" : "error"]: String(error) });
  }
  process.stdout.write(`\n${reply}\n`);
}

main(process.argv.splice(2, 1)[0]).catch(refuse);
