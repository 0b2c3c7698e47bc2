// Features, processors and predicates. The declarations follow LLVM's Target.td, so that a
// description means the same with its headers.

#ifndef JTABLEGEN_SUBTARGETS_TD
#define JTABLEGEN_SUBTARGETS_TD

// "+key" turns it on, with all that it implies. In C++ that stores the value in the subtarget's
// member of the given name.
class SubtargetFeature<string key, string member, string value, string description,
                       list<SubtargetFeature> implied = []> {
  string Name = key;
  string FieldName = member;
  string Value = value;
  string Desc = description;
  list<SubtargetFeature> Implies = implied;
}

// A C++ expression over "Subtarget". The empty one always holds.
class Predicate<string condition> {
  string CondString = condition;
  bit AssemblerMatcherPredicate = false;
  dag AssemblerCondDag = ?;
  string PredicateName = "";
  bit RecomputePerFunction = false;
}

def all_of;
def any_of;

// The second parent of a Predicate: the same condition, as all_of, any_of and not over features.
class AssemblerPredicate<dag features, string nameInMessages = ""> {
  bit AssemblerMatcherPredicate = true;
  dag AssemblerCondDag = features;
  string PredicateName = nameInMessages;
}

class ProcessorItineraries;
def NoItineraries : ProcessorItineraries;

class SchedMachineModel;
def NoSchedModel : SchedMachineModel;

class Processor<string key, ProcessorItineraries itineraries, list<SubtargetFeature> features,
                list<SubtargetFeature> tuning = []> {
  string Name = key;
  SchedMachineModel SchedModel = NoSchedModel;
  ProcessorItineraries ProcItin = itineraries;
  list<SubtargetFeature> Features = features;
  list<SubtargetFeature> TuneFeatures = tuning;
}

class ProcessorModel<string key, SchedMachineModel model, list<SubtargetFeature> features,
                     list<SubtargetFeature> tuning = []>
    : Processor<key, NoItineraries, features, tuning> {
  let SchedModel = model;
}

#endif
