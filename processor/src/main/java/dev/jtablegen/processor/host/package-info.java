/** The compilers other than javac that run the processor: what each supplies, and how. */
@NullMarked
package dev.jtablegen.processor.host;

import org.jspecify.annotations.NullMarked;
