// The encrypted commands of cairn-fhe, which starts this as `main.ts COMMAND KEYS INPUT OUTPUT`.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkOutput, load, recordAt, save } from "./files.ts";
import { readPlan } from "./plan.ts";
import { Scheme } from "./scheme.ts";

const [command, folder, input, output] = process.argv.slice(2);
const plan = readPlan();
const { model } = plan;
const [secretPath, publicPath, evaluationPath] = ["secret", "public", "evaluation"].map((name) =>
  join(folder, `${name}.key`),
);

function timed<T>(what: string, work: () => T): T {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  console.error(`${what}: ${((user + system) / 1e6).toFixed(2)} processor seconds`);
  return result;
}

function setUp(onlyTopLevel = false): Scheme {
  return timed("set up SEAL", () => new Scheme(plan, onlyTopLevel));
}

/** The secret key comes last, so that one never stands without the others. */
function keygen(): void {
  const taken = [secretPath, publicPath, evaluationPath].find((path) => existsSync(path));
  if (taken) throw new Error(`${taken} exists, and keys are never replaced`);
  mkdirSync(folder, { recursive: true });
  const scheme = setUp(true);
  timed("generated keys", () => {
    const made = scheme.generateKeys();
    const keys = crypto.randomUUID();
    save(evaluationPath, { kind: "evaluation keys", model, keys }, made.evaluation);
    save(publicPath, { kind: "a public key", model, keys }, made.public);
    save(secretPath, { kind: "a secret key", model, keys }, made.secret);
  });
}

function encrypt(): void {
  checkOutput(output);
  const key = load(publicPath, "a public key", model);
  const scheme = setUp(true);
  const inputs = timed("encrypted", () => scheme.encrypt(key));
  save(output, { kind: "encrypted inputs", model, keys: key.keys }, inputs);
}

function evaluate(): void {
  checkOutput(output);
  const key = load(evaluationPath, "evaluation keys", model);
  const inputs = load(input, "encrypted inputs", model, key.keys);
  const scheme = setUp();
  const outputs = timed("evaluated", () => scheme.evaluate(key, inputs));
  save(output, { kind: "encrypted outputs", model, keys: key.keys }, outputs);
}

function decrypt(): void {
  const key = load(secretPath, "a secret key", model);
  const outputs = load(input, "encrypted outputs", model, key.keys);
  const scheme = setUp();
  writeFileSync(
    1,
    timed("decrypted", () => scheme.decrypt(key, outputs)),
  );
}

/** No key leaves memory. */
function run(): void {
  const scheme = setUp();
  const keys = timed("generated keys", () => {
    const made = scheme.generateKeys();
    return {
      ...made,
      evaluation: Array.from({ length: made.evaluation.length }, (_, i) =>
        recordAt(made.evaluation, i),
      ),
    };
  });
  const inputs = timed("encrypted", () => scheme.encrypt(keys.public));
  const outputs = timed("evaluated", () => scheme.evaluate(keys.evaluation, inputs));
  writeFileSync(
    1,
    timed("decrypted", () => scheme.decrypt(keys.secret, outputs)),
  );
}

const commands: Record<string, () => void> = { keygen, encrypt, evaluate, decrypt, run };
try {
  commands[command]();
} catch (error) {
  // The message of an exception from SEAL is its C++ class and its text.
  const { message } = error as { message: string | string[] };
  console.error(`cairn-fhe: error: ${Array.isArray(message) ? `SEAL: ${message[1]}` : message}`);
  process.exitCode = 1;
}
