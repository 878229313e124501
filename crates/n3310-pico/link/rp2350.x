MEMORY {
  FLASH : ORIGIN = 0x10000000, LENGTH = 3964K + _slack
  /* The last sector is left out: UF2 files from picotool write to it. */
  SAVES : ORIGIN = 0x103df000, LENGTH = 128K
  /* `setup` builds a game on the stack before it moves to static RAM, so the stack is no smaller. */
  STACK : ORIGIN = 0x20000000, LENGTH = 272K
  RAM   : ORIGIN = 0x20044000, LENGTH = 248K + _slack
}

/* The boot ROM looks for the image's description in the first 4 KB. */
SECTIONS {
  .start_block : ALIGN(4) { KEEP(*(.start_block)); . = ALIGN(16); } > FLASH
} INSERT AFTER .vector_table;

_stext = ADDR(.start_block) + SIZEOF(.start_block);
