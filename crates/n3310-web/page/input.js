// Forwards keys, pointers and gamepads.

const POINTER_PHASES = { pointerdown: 0, pointermove: 1, pointerup: 2, pointercancel: 2 };

/** @param {KeyboardEvent} event */
function forwardKey(event) {
  const pressed = event.type === "keydown";
  // macOS reports no releases while Command is held.
  if (event.metaKey) return game.release_all();
  if (pressed && (event.ctrlKey || event.altKey)) return;
  if (game.keyboard(sendText(event.code), pressed, event.repeat)) event.preventDefault();
}

/** @param {HTMLElement} stage */
function listenForInput(stage) {
  addEventListener("keydown", guarded(forwardKey));
  addEventListener("keyup", guarded(forwardKey));
  addEventListener(
    "blur",
    guarded(() => game.release_all()),
  );
  // An iframe is not always given the focus that a press should bring.
  addEventListener("pointerdown", () => focus());
  focus();

  stage.onpointerdown = (event) => stage.setPointerCapture(event.pointerId);
  // A long press on a key must not open a menu.
  stage.oncontextmenu = () => false;
  for (const [type, phase] of Object.entries(POINTER_PHASES)) {
    /** @param {Event} event */
    const forward = (event) => {
      const { pointerId, clientX, clientY, button } = /** @type {PointerEvent} */ (event);
      if (phase === POINTER_PHASES.pointerdown && button !== 0) return;
      game.pointer(pointerId, phase, clientX * devicePixelRatio, clientY * devicePixelRatio);
    };
    stage.addEventListener(type, guarded(forward));
  }
}

let gamepadsAllowed = true;

function pollGamepads() {
  /** @type {(Gamepad | null)[]} */
  let pads = [];
  try {
    if (gamepadsAllowed) pads = navigator.getGamepads();
  } catch {
    gamepadsAllowed = false;
  }
  for (let slot = 0; slot < 4; slot++) {
    const pad = pads[slot];
    const held = pad?.buttons.reduce((mask, { pressed }, bit) => mask | (+pressed << bit), 0);
    game.gamepad(slot, held ?? 0, pad?.axes[0] ?? 0, pad?.axes[1] ?? 0);
  }
}
