INCLUDE imxrt.x

_stack_end = __estack;
_statics_limit = ORIGIN(DTCM) + LENGTH(DTCM);
_saves_start = ORIGIN(FLASH) + LENGTH(FLASH);
