/** Warp's programs, with an interpreter, for the generated combiner to work on. */
@NullMarked
package com.example.warp.ir;

import org.jspecify.annotations.NullMarked;
