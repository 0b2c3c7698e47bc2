/** A small SSA form, on which the generated combiners and selectors of the examples work. */
@NullMarked
package com.example.ir;

import org.jspecify.annotations.NullMarked;
