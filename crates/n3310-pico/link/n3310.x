/* Added to the regions that a game fills. `n3310 build` raises it, and then checks the sizes
   itself so as to explain them. */
PROVIDE(_slack = 0);

INCLUDE link.x

/* The stack is at the bottom of RAM, so that an overflow faults rather than spoiling statics. */
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
_stack_end = ORIGIN(STACK);

_statics_limit = ORIGIN(RAM) + LENGTH(RAM) - _slack;
_saves_start = ORIGIN(SAVES);
