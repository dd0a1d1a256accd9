// The four operations, on SEAL. Each takes and gives saved objects, and only the keys that it needs.

import SEAL, {
  type Ciphertext,
  type CKKSEncoder,
  type ClassHandle,
  type Evaluator,
  type GaloisKeys,
  type ParmsIdType,
  type Plaintext,
  type RelinKeys,
  type SEALContext,
} from "node-seal/allows";
import { type Records, recordAt } from "./files.ts";
import type { Plan, Step } from "./plan.ts";

// This build lets a result be independent of the input, as x - x is. That reveals nothing of it.
const seal = await SEAL();

/** WebAssembly has little memory, so rotation keys past this many bytes are loaded again. */
const KEY_CACHE_BYTES = 2 ** 30;

interface Saveable extends ClassHandle {
  saveToArray(mode: typeof seal.ComprModeType.none): Uint8Array;
}

interface Loadable {
  loadFromArray(context: SEALContext, bytes: Uint8Array): void;
}

/** Frees the object. */
function saved(object: Saveable): Uint8Array {
  using owned = object;
  return owned.saveToArray(seal.ComprModeType.none);
}

export class Scheme {
  readonly plan: Plan;
  readonly context: SEALContext;
  readonly encoder: CKKSEncoder;

  /** Setting up the lower levels takes long, and `onlyTopLevel` leaves them out. */
  constructor(plan: Plan, onlyTopLevel: boolean) {
    const parameters = new seal.EncryptionParameters(seal.SchemeType.ckks);
    parameters.setPolyModulusDegree(plan.degree);
    parameters.setCoeffModulus(seal.CoeffModulus.Create(plan.degree, Int32Array.from(plan.primes)));
    this.plan = plan;
    this.context = new seal.SEALContext(parameters, !onlyTopLevel, seal.SecLevelType.tc128);
    if (!this.context.parametersSet())
      throw new Error("SEAL does not accept the parameters as secure");
    this.encoder = new seal.CKKSEncoder(this.context);
  }

  load<T extends Loadable>(object: T, records: Records, index = 0): T {
    // node-seal takes no subclass, such as a Buffer.
    const { buffer, byteOffset, length } = recordAt(records, index);
    object.loadFromArray(this.context, new Uint8Array(buffer, byteOffset, length));
    return object;
  }

  /** `values` repeat across the slots. */
  encode(values: Float64Array, scale: number): Plaintext {
    const slots = new Float64Array(this.plan.degree / 2);
    for (let i = 0; i < slots.length; i += values.length) slots.set(values, i);
    const plain = new seal.Plaintext();
    this.encoder.encode(slots, 2 ** scale, plain);
    return plain;
  }

  /** The evaluation keys are those of the rotations, and then any for relinearizing. */
  generateKeys(): { secret: Records; public: Records; evaluation: Records } {
    const { rotations, relinearizes } = this.plan;
    const generator = new seal.KeyGenerator(this.context);
    const at = (index: number) =>
      saved(
        index < rotations.length
          ? generator.createGaloisKeysSerializableWithSteps(Int32Array.of(rotations[index]))
          : generator.createRelinKeysSerializable(),
      );
    return {
      secret: [saved(generator.secretKey())],
      public: [saved(generator.createPublicKeySerializable())],
      evaluation: { length: rotations.length + Number(relinearizes), at },
    };
  }

  encrypt(publicKey: Records): Records {
    const { steps, inputs, slots } = this.plan;
    const encryptor = new seal.Encryptor(this.context, this.load(new seal.PublicKey(), publicKey));
    return steps
      .filter((step) => step.opcode === "input")
      .map((step, i) => {
        using plain = this.encode(inputs.subarray(i * slots, (i + 1) * slots), step.scale);
        const cipher = new seal.Ciphertext();
        encryptor.encrypt(plain, cipher);
        return saved(cipher);
      });
  }

  evaluate(evaluationKeys: Records, inputs: Records): Records {
    return new Evaluation(this, evaluationKeys, inputs).run();
  }

  /** A period of slots for each result. */
  decrypt(secretKey: Records, outputs: Records): Float64Array {
    const { results, slots } = this.plan;
    const decryptor = new seal.Decryptor(this.context, this.load(new seal.SecretKey(), secretKey));
    const values = new Float64Array(results.length * slots);
    for (let i = 0; i < results.length; i++) {
      using cipher = this.load(new seal.Ciphertext(), outputs, i);
      using plain = new seal.Plaintext();
      decryptor.decrypt(cipher, plain);
      values.set(this.encoder.decodeFloat64(plain).subarray(0, slots), i * slots);
    }
    return values;
  }
}

class Evaluation {
  readonly #scheme: Scheme;
  readonly #keys: Records;
  readonly #inputs: Records;
  readonly #evaluator: Evaluator;
  readonly #levels: ParmsIdType[] = [];
  readonly #rotationKeys = new Map<number, GaloisKeys>();
  #relinearizationKey?: RelinKeys;
  /** By step. Constants are encoded where they are used. */
  readonly #ciphers: Ciphertext[] = [];
  readonly #constants: Float64Array[] = [];

  constructor(scheme: Scheme, keys: Records, inputs: Records) {
    this.#scheme = scheme;
    this.#keys = keys;
    this.#inputs = inputs;
    this.#evaluator = new seal.Evaluator(scheme.context);
    let data = scheme.context.firstContextData();
    for (let level = scheme.plan.primes.length - 1; level > 0; level--) {
      this.#levels[level] = data.parmsId();
      if (level > 1) data = data.nextContextData();
    }
  }

  run(): Records {
    const { steps, constants, results } = this.#scheme.plan;
    let offset = 0;
    for (const [index, step] of steps.entries()) {
      this.#constants[index] = constants.subarray(offset, offset + step.size);
      offset += step.size;
      if (step.opcode === "constant") continue;
      this.#ciphers[index] = new seal.Ciphertext();
      this.#compute(step, this.#ciphers[index]);
      for (const used of new Set([step.lhs, step.rhs, index]))
        if (steps[used].lastUse === index) this.#ciphers[used]?.delete();
    }
    return results.map((index) => saved(this.#ciphers[index].copy()));
  }

  #compute(step: Step, result: Ciphertext): void {
    const evaluator = this.#evaluator;
    const lhs = this.#ciphers[step.lhs];
    switch (step.opcode) {
      case "input":
        this.#scheme.load(result, this.#inputs, step.lhs);
        break;
      case "add":
      case "multiply":
        this.#combine(step, result);
        break;
      case "negate":
        evaluator.negate(lhs, result);
        break;
      case "rotate":
        if (step.amount)
          evaluator.rotateVector(lhs, step.amount, this.#rotationKey(step.amount), result);
        else result.assign(lhs);
        break;
      case "rescale":
        evaluator.rescaleToNext(lhs, result);
        result.setScale(2 ** step.scale); // The prime is a little below its power of two.
        break;
      case "modswitch":
        evaluator.cipherModSwitchTo(lhs, this.#levels[step.level], result);
        break;
      case "upscale": {
        using ones = this.#encode(Float64Array.of(1), step.amount, step.level);
        evaluator.multiplyPlain(lhs, ones, result);
      }
    }
  }

  #combine(step: Step, result: Ciphertext): void {
    const evaluator = this.#evaluator;
    const { steps, rotations } = this.#scheme.plan;
    const [lhs, rhs] = [this.#ciphers[step.lhs], this.#ciphers[step.rhs]];
    if (steps[step.rhs].opcode === "constant") {
      using plain = this.#encode(this.#constants[step.rhs], steps[step.rhs].scale, step.level);
      if (step.opcode === "add") evaluator.addPlain(lhs, plain, result);
      else evaluator.multiplyPlain(lhs, plain, result);
    } else if (step.opcode === "add") {
      evaluator.add(lhs, rhs, result);
    } else {
      if (lhs === rhs) evaluator.square(lhs, result);
      else evaluator.multiply(lhs, rhs, result);
      this.#relinearizationKey ??= this.#scheme.load(
        new seal.RelinKeys(),
        this.#keys,
        rotations.length,
      );
      evaluator.relinearizeInplace(result, this.#relinearizationKey);
    }
  }

  #encode(values: Float64Array, scale: number, level: number): Plaintext {
    const plain = this.#scheme.encode(values, scale);
    this.#evaluator.plainModSwitchToInplace(plain, this.#levels[level]);
    return plain;
  }

  /** The map is in the order of last use. */
  #rotationKey(amount: number): GaloisKeys {
    const { degree, primes, rotations } = this.#scheme.plan;
    const cache = this.#rotationKeys;
    const key =
      cache.get(amount) ??
      this.#scheme.load(new seal.GaloisKeys(), this.#keys, rotations.indexOf(amount));
    cache.delete(amount);
    cache.set(amount, key);
    if (cache.size * 16 * degree * primes.length ** 2 > KEY_CACHE_BYTES) {
      const [[oldest, oldestKey]] = cache;
      oldestKey.delete();
      cache.delete(oldest);
    }
    return key;
  }
}
