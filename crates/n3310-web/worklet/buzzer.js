// Runs the Rust synth on the audio thread, in a second instance of the game's module.

registerProcessor(
  "buzzer",
  class extends AudioWorkletProcessor {
    /** @param {{ processorOptions: ArrayBuffer }} options */
    constructor({ processorOptions: wasm }) {
      super();
      // The synth calls none of the imports.
      const env = new Proxy({}, { get: () => () => {} });
      const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm), { env });
      this.synth = /** @type {Exports} */ (/** @type {unknown} */ (exports));
      this.synth.synth_start(sampleRate);
      const { buffer } = this.synth.memory;
      const inbox = new Uint8Array(buffer, new Uint32Array(buffer, this.synth.inbox())[0]);
      // The synth renders each block of 128 samples to the same place.
      this.samples = new Float32Array(buffer, this.synth.synth_render(), 128);
      this.port.onmessage = ({ data }) => {
        inbox.set(data);
        this.synth.synth_queue();
      };
    }

    /**
     * @param {Float32Array[][]} _inputs
     * @param {Float32Array[][]} outputs
     */
    process(_inputs, outputs) {
      this.synth.synth_render();
      outputs[0][0].set(this.samples);
      return true;
    }
  },
);
