@ Each routine has a section of its own, so that the linker drops those that are never called.
.macro routine name, aliases:vararg
    .section .text.\name, "ax", %progbits
    .balign 4
    .irp label, \name, \aliases
        .global \label
        .type \label, %function
\label:
    .endr
.endm

.macro end name
    .ltorg
    .size \name, . - \name
.endm

.equ DIVIDER, 0xd0000060
.equ UNSIGNED_OPERANDS, 0x00
.equ SIGNED_OPERANDS, 0x08
.equ QUOTIENT, 0x10
.equ REMAINDER, 0x14

@ r0 / r1 gives the quotient in r0 and the remainder in r1.
@ Interrupts wait, because a handler that divided would spoil the result.
.macro divide operands
    ldr r2, =DIVIDER
    mrs r3, primask
    cpsid i
    str r0, [r2, #\operands]
    str r1, [r2, #\operands + 4]
    @ The divider takes eight cycles, and a branch two.
    b 1f
1:  b 1f
1:  b 1f
1:  b 1f
1:  ldr r1, [r2, #REMAINDER]
    ldr r0, [r2, #QUOTIENT]
    msr primask, r3
    bx lr
.endm

routine __aeabi_uidivmod, __aeabi_uidiv
    divide UNSIGNED_OPERANDS
end __aeabi_uidivmod

routine __aeabi_idivmod, __aeabi_idiv
    divide SIGNED_OPERANDS
end __aeabi_idivmod

@ Copies r2 bytes from r1 to r0: by blocks and words if both are on word boundaries, then singly.
routine __aeabi_memcpy, __aeabi_memcpy4, __aeabi_memcpy8
    movs r3, r0
    orrs r3, r1
    lsls r3, #30
    bne 4f
    push {r4-r6}
    b 2f
1:  ldm r1!, {r3-r6}
    stm r0!, {r3-r6}
2:  subs r2, #16
    bhs 1b
    pop {r4-r6}
    adds r2, #16
    b 6f
5:  ldm r1!, {r3}
    stm r0!, {r3}
6:  subs r2, #4
    bhs 5b
    adds r2, #4
    b 4f
3:  ldrb r3, [r1, r2]
    strb r3, [r0, r2]
4:  subs r2, #1
    bhs 3b
    bx lr
end __aeabi_memcpy

@ Zeroes r1 bytes from r0: singly up to a word boundary, by blocks and words, and singly again.
routine __aeabi_memclr, __aeabi_memclr4, __aeabi_memclr8
    movs r2, #0
    b 2f
1:  subs r1, #1
    blo 9f
    strb r2, [r0]
    adds r0, #1
2:  lsls r3, r0, #30
    bne 1b
    push {r4, r5}
    movs r4, #0
    movs r5, #0
    b 4f
3:  stm r0!, {r2-r5}
4:  subs r1, #16
    bhs 3b
    pop {r4, r5}
    adds r1, #16
    b 6f
5:  stm r0!, {r2}
6:  subs r1, #4
    bhs 5b
    adds r1, #4
    b 8f
7:  strb r2, [r0, r1]
8:  subs r1, #1
    bhs 7b
9:  bx lr
end __aeabi_memclr
