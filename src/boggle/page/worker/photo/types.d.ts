// The parts of onnxruntime-web and libheif-js that the photo worker uses.

type OnnxRuntime = {
  env: { wasm: { wasmBinary: ArrayBuffer; numThreads: number } };
  Tensor: new (type: string, data: ArrayLike<number>, dimensions: number[]) => object;
  InferenceSession: {
    create: (model: ArrayBuffer) => Promise<{ run: (inputs: object) => Promise<{ seen: { data: Float32Array } }> }>;
  };
};

type HeifImage = {
  get_width: () => number;
  get_height: () => number;
  display: (into: ImageData, done: (filled: ImageData | null) => void) => void;
};
type Libheif = (options: { wasmBinary: ArrayBuffer }) => {
  HeifDecoder: new () => { decode: (file: Uint8Array) => HeifImage[] };
};
