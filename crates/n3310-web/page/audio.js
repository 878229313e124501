// Starts the worklet and feeds it. The game never waits for any of this.

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioWorkletNode | undefined} */
let buzzer;

/** @param {ArrayBuffer} wasm */
async function startAudio(wasm) {
  audio = new AudioContext();
  // Chromium refuses a `blob:` worklet on a `file:` page.
  await audio.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(WORKLET)}`);
  buzzer = new AudioWorkletNode(audio, "buzzer", { processorOptions: wasm });
  buzzer.connect(audio.destination);
}

// Browsers hold sound back until a gesture, and iOS interrupts it again after an app switch.
for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
  addEventListener(gesture, () => audio?.resume());
}

/** @type {Imports} */
const audioImports = {
  play(tones) {
    if (audio?.state === "running") buzzer?.port.postMessage(bytes(tones).slice());
  },
};
