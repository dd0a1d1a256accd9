// What run/seal.c writes to standard input. The fields are those of Step and Parameters in C.

import { readFileSync } from "node:fs";

export interface Step {
  opcode:
    | "input"
    | "constant"
    | "add"
    | "multiply"
    | "negate"
    | "rotate"
    | "rescale"
    | "modswitch"
    | "upscale";
  lhs: number;
  rhs: number;
  lastUse: number;
  amount: number;
  size: number;
  scale: number;
  level: number;
}

export interface Plan {
  /** The fingerprint of everything else. */
  model: string;
  degree: number;
  /** In bits. The last is for switching keys. */
  primes: number[];
  relinearizes: boolean;
  rotations: number[];
  slots: number;
  steps: Step[];
  results: number[];
  /** A period for each input step. */
  inputs: Float64Array;
  /** Those of each constant step in turn. */
  constants: Float64Array;
}

export function readPlan(): Plan {
  const request = readFileSync(0);
  const end = request.indexOf("\n");
  const header = JSON.parse(request.toString("utf8", 0, end));
  const values = new Float64Array(new Uint8Array(request.subarray(end + 1)).buffer);
  return {
    ...header,
    inputs: values.subarray(0, header.inputSize),
    constants: values.subarray(header.inputSize),
  };
}
