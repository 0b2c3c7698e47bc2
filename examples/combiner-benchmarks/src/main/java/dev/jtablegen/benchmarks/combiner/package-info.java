/** Times a generated combiner beside a matcher that tries each rule in turn. */
@NullMarked
package dev.jtablegen.benchmarks.combiner;

import org.jspecify.annotations.NullMarked;
