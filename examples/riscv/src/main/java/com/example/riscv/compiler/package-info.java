/**
 * A small compiler of integer functions, built on the generated code. Start at {@link
 * com.example.riscv.compiler.Compiler}.
 */
@NullMarked
package com.example.riscv.compiler;

import org.jspecify.annotations.NullMarked;
