/** Runs RV64IMC code, on the generated decoder and visitor. */
@NullMarked
package com.example.riscv.emulator;

import org.jspecify.annotations.NullMarked;
