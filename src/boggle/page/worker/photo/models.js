// Runs the two models with onnxruntime-web. photo/model_io.py says what they take and give.
import { addressOf, downloaded, fetchPart } from "../parts.js";

/** A function that runs a model on a picture. @param {PhotoBuild} build */
export async function loadModels({ scripts, parts }) {
  /** @type {[OnnxRuntime, ArrayBuffer, ArrayBuffer, ArrayBuffer]} */
  const [{ env, InferenceSession, Tensor }, code, finder, reader] = await Promise.all([
    downloaded(import(addressOf(scripts.onnxruntime))),
    fetchPart(parts.onnxruntime),
    fetchPart(parts.finder),
    fetchPart(parts.reader),
  ]);
  env.wasm.wasmBinary = code;
  env.wasm.numThreads = 1; // threads need headers that a file host does not send
  const sessions = { finder: await InferenceSession.create(finder), reader: await InferenceSession.create(reader) };

  /** @param {ModelInput} input @param {import("./picture.js").Grey} grey */
  return async ({ model, height, width, frames }, grey) => {
    const inputs = {
      picture: new Tensor("uint8", grey.pixels, [grey.height, grey.width]),
      size: new Tensor("int64", [height, width], [2]),
      ...(frames.length > 0 && { frames: new Tensor("float32", frames, [frames.length / 6, 3, 2]) }),
    };
    const { seen } = await sessions[model].run(inputs);
    return [...seen.data];
  };
}
