// Runs after Emscripten's engine.js, in a worker, and answers each message with one message.

interface Module {
  HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  _malloc(size: number): number;
  _free(address: number): void;
  _ask(line: number, size: number, asDocument: boolean): number;
}
declare function loadEngine(): Promise<Module>;

export interface Request {
  line: string;
  asDocument: boolean;
}

const loading = loadEngine();

async function answer({ line, asDocument }: Request): Promise<string> {
  const engine = await loading;
  const bytes = new TextEncoder().encode(line);
  const address = engine._malloc(bytes.length + 1);
  engine.HEAPU8.set(bytes, address);
  const text = engine.UTF8ToString(engine._ask(address, bytes.length, asDocument));
  engine._free(address);
  return text;
}

// The browser's own stack or memory can run out before the engine's does; null says so.
onmessage = ({ data }: MessageEvent<Request>) => {
  answer(data).then(postMessage, () => {
    postMessage(null);
  });
};
