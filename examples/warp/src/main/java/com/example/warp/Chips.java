package com.example.warp;

import dev.jtablegen.target.Feature;
import dev.jtablegen.target.Generation;
import dev.jtablegen.target.Target;

/** Warp's four generations, their features, and the processors that were built. */
record Chips(
    Generation gen1, Generation gen2, Generation gen3, Generation gen4, Feature mad, Feature dot) {
  static Chips declare(Target warp) {
    var mad = warp.feature("mad").describedAs("Multiplies and adds in one instruction");
    var dot = warp.feature("dot").describedAs("Dot products of packed bytes").implies(mad);

    var gen1 = warp.generation("gen1").describedAs("The first generation");
    var gen2 = warp.generation("gen2").describedAs("The second generation").implies(mad);
    var gen3 = warp.generation("gen3").describedAs("The third generation, with a new encoding");
    var gen4 = warp.generation("gen4").describedAs("The fourth generation").implies(dot);

    warp.processor("w100", gen1);
    warp.processor("w200", gen2);
    warp.processor("w300", gen3);
    warp.processor("w310", gen3, dot);
    warp.processor("w400", gen4);
    return new Chips(gen1, gen2, gen3, gen4, mad, dot);
  }
}
