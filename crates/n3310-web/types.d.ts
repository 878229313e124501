/** The address of a pointer and a length in the module's memory. Zero is none. */
type Slice = number;

/** Functions that the module calls, declared in `src/module/browser.rs`. */
type Imports = Record<string, (...values: number[]) => unknown>;

/** What the module offers, defined in `src/module`. */
interface Exports {
  memory: WebAssembly.Memory;
  inbox(): Slice;
  launch(how: number, argument: number): void;
  tick(milliseconds: number, width: number, height: number, displayScale: number): void;
  keyboard(codeLength: number, pressed: boolean, repeat: boolean): number;
  pointer(id: number, phase: number, x: number, y: number): void;
  gamepad(slot: number, buttons: number, x: number, y: number): void;
  logged(length: number): void;
  found_touch_screen(): void;
  release_all(): void;
  suspend(): void;
  reset_graphics(): void;
  synth_start(sampleRate: number): void;
  synth_queue(): void;
  synth_render(): number;
  trace_frame(): void;
}

/** The source of `worklet/buzzer.js`, which `src/page.rs` puts before the page's scripts. */
declare const WORKLET: string;
